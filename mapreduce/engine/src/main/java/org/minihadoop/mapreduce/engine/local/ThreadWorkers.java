package org.minihadoop.mapreduce.engine.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.control.WorkerDemand;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.fetch.OwnNode;
import org.minihadoop.mapreduce.engine.master.Conductor;
import org.minihadoop.mapreduce.engine.master.WorkerSupply;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.mapreduce.engine.worker.WorkerLoop;
import org.minihadoop.mapreduce.engine.worker.Workplace;
import org.minihadoop.yarn.protocol.NodeId;

/** A local job's workers: threads of this process, on one imagined node. */
final class ThreadWorkers implements WorkerSupply, Closeable {
    private static final NodeId NODE = new NodeId("localhost", 0);
    private static final long LEAST_HEAP_FOR_A_WORKER = 128 << 20;

    private final List<Thread> threads = new ArrayList<>();
    private final JobOrder job;
    private final FileSystems fileSystems;
    private final Path directory;

    ThreadWorkers(JobOrder job, FileSystems fileSystems, Path directory) {
        this.job = job;
        this.fileSystems = fileSystems;
        this.directory = directory;
    }

    /** Starts a worker for each core, as far as the job has tasks and the heap has room for them. */
    void start(Conductor conductor) throws IOException {
        Runtime runtime = Runtime.getRuntime();
        long useful = Math.min(
                runtime.availableProcessors(),
                Math.max(job.info().maps(), job.info().reduces()));
        int count = (int) Math.max(1, Math.min(useful, runtime.maxMemory() / LEAST_HEAP_FOR_A_WORKER));
        for (int number = 1; number <= count; number++) {
            WorkerId worker = new WorkerId("thread-" + number);
            Workplace workplace = new Workplace(
                    worker,
                    new OwnNode(NODE, 0, List.of(directory)),
                    Files.createDirectory(directory.resolve(worker.name())),
                    runtime.maxMemory() / count,
                    List.of(),
                    () -> JobSecret.random().forShuffle());
            conductor.employResident(worker, NODE);
            threads.add(new WorkerLoop(job, workplace, conductor, fileSystems).startThread());
        }
    }

    @Override
    public void want(WorkerDemand demand) {
        // There is nobody to ask: every worker was there from the start.
    }

    @Override
    public void launch(WorkerId worker) {
        throw new IllegalStateException("No container was granted to " + worker);
    }

    @Override
    public void dismiss(WorkerId worker) {
        // It hears of that when it next calls its master.
    }

    /** Once this returns no task is still writing, unless it ignores interrupts for many seconds. */
    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
        threads.forEach(Threads::join);
    }
}
