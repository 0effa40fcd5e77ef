package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.minihadoop.acceptance.bench.Figure.Unit;

/** The memory (PSS) of the daemons that a job needs, five seconds after a new cluster has started. */
final class IdleRow implements Row {
    private static final Duration REST = Duration.ofSeconds(5);

    @Override
    public String name() {
        return "idle";
    }

    @Override
    public int runs() {
        return 1;
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.close();
        trial.cluster();
        LockSupport.parkNanos(REST.toNanos());
        long kibibytes = 0;
        for (ProcessHandle daemon : daemonsThatAJobNeeds(trial)) {
            kibibytes += proportionalKibibytes(daemon);
        }
        return List.of(new Figure(name(), kibibytes / 1024.0, Unit.MEGABYTES));
    }

    @Override
    public void check(Trial trial) throws IOException {
        trial.expect(daemonsThatAJobNeeds(trial).size() == 2 + 2 * Contender.NODES, "every daemon is running");
    }

    private static List<ProcessHandle> daemonsThatAJobNeeds(Trial trial) throws IOException {
        return trial.cluster().daemons().entrySet().stream()
                .filter(daemon -> daemon.getKey().matches("namenode|resourcemanager|(datanode|nodemanager)-\\d+"))
                .map(daemon -> daemon.getValue())
                .toList();
    }

    private static long proportionalKibibytes(ProcessHandle process) throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "smaps_rollup")).stream()
                .filter(line -> line.startsWith("Pss:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
