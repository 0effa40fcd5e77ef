package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * One operation of the stock Java client, repeated for some seconds by some threads. The client's own cost is the same
 * on both systems, so beside the rate it gives the CPU time that the NameNode and the DataNodes spend on each.
 */
final class StockClientRow implements Row {
    private static final Duration WARM_UP = Duration.ofSeconds(8);
    private static final Duration RUN = Duration.ofSeconds(3);

    /** The work of one row, under a folder of its own. */
    interface Workload {
        default void prepare(FileSystem files, Path folder) throws IOException {}

        /** {@code number} counts from zero over all threads and runs. */
        void perform(FileSystem files, Path folder, long number) throws IOException;

        /** Whether the operations left, or found, what they should. */
        boolean isRight(FileSystem files, Path folder, long count) throws IOException;
    }

    private final String name;
    private final int threads;
    private final Workload workload;
    private final Path folder;
    private final AtomicLong operations = new AtomicLong();

    StockClientRow(String name, int threads, Workload workload) {
        this.name = name;
        this.threads = threads;
        this.workload = workload;
        this.folder = new Path(Trial.FOLDER, name);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        operations.set(0);
        trial.files().mkdirs(folder);
        workload.prepare(trial.files(), folder);
        repeat(trial.files(), WARM_UP);
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.settle();
        long countBefore = operations.get();
        Duration cpuBefore = serverCpu(trial);
        long start = System.nanoTime();
        repeat(trial.files(), RUN);
        double seconds = (System.nanoTime() - start) / 1e9;
        double cpuMicros = serverCpu(trial).minus(cpuBefore).toNanos() / 1e3;
        long count = operations.get() - countBefore;
        return List.of(
                new Figure(name, count / seconds, Figure.Unit.PER_SECOND),
                new Figure(name + " server CPU", cpuMicros / count, Figure.Unit.MICROSECONDS));
    }

    @Override
    public void check(Trial trial) throws IOException {
        trial.expect(workload.isRight(trial.files(), folder, operations.get()), "every " + name + " had its effect");
    }

    private void repeat(FileSystem files, Duration period) throws IOException {
        long deadline = System.nanoTime() + period.toNanos();
        Callable<Boolean> loop = () -> {
            while (System.nanoTime() - deadline < 0) {
                workload.perform(files, folder, operations.getAndIncrement());
            }
            return true;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, loop))) {
                done.get();
            }
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException(name + " failed: " + e.getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    private static Duration serverCpu(Trial trial) throws IOException {
        return trial.cluster().daemons().entrySet().stream()
                .filter(daemon -> daemon.getKey().matches("namenode|datanode-\\d+"))
                .map(daemon -> daemon.getValue().info().totalCpuDuration().orElseThrow())
                .reduce(Duration.ZERO, Duration::plus);
    }
}
