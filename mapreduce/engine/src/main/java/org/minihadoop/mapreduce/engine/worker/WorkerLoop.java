package org.minihadoop.mapreduce.engine.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.control.AttemptProgress;
import org.minihadoop.mapreduce.engine.control.AttemptResult;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.order.JobOrder;

/** A worker's life: it takes tasks until its master has no more use for it. */
public final class WorkerLoop {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(500);

    private record Running(TaskAttemptId attempt, TaskMeter meter) {}

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final WorkerId worker;
    private final Foreman foreman;
    private final AttemptRunner runner;
    private volatile @Nullable Running running;

    public WorkerLoop(JobOrder job, Workplace workplace, Foreman foreman, FileSystems fileSystems) {
        this.worker = workplace.worker();
        this.foreman = foreman;
        this.runner = new AttemptRunner(job, workplace, fileSystems);
    }

    /** {@code stop} is called from another thread if the master dismisses the worker in mid-task, or is gone. */
    public void run(Runnable stop) throws IOException {
        Threads.start("progress", () -> keepReporting(stop));
        try {
            Optional<TaskOrder> next = foreman.nextTask(worker, Optional.empty());
            while (next.isPresent()) {
                TaskMeter meter = new TaskMeter();
                running = new Running(next.get().attempt(), meter);
                AttemptResult result = runner.run(next.get(), meter);
                running = null;
                next = foreman.nextTask(worker, Optional.of(result));
            }
        } finally {
            ended.complete(true);
        }
    }

    /** For a worker that shares its master's process. All that can be done to stop its task is to interrupt it. */
    public Thread startThread() {
        return Threads.start("worker", () -> {
            try {
                run(Thread.currentThread()::interrupt);
            } catch (IOException interrupted) {
                // Nothing else can go wrong in a call within the process, and an interrupt means that it is dismissed.
            }
        });
    }

    private void keepReporting(Runnable stop) {
        long lastActivity = 0;
        try {
            while (Futures.awaitUpTo(ended, BETWEEN_REPORTS).isEmpty()) {
                Running now = running;
                if (now != null) {
                    TaskMeter meter = now.meter();
                    long activity = meter.activity();
                    AttemptProgress progress = new AttemptProgress(
                            now.attempt(), meter.fraction(), activity != lastActivity, meter.counters());
                    lastActivity = activity;
                    if (!foreman.report(worker, progress)) {
                        stop.run();
                    }
                }
            }
        } catch (IOException masterGone) {
            System.err.println(masterGone.getMessage());
            stop.run();
        }
    }
}
