package org.minihadoop.mapreduce.engine.master;

import java.io.InterruptedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.minihadoop.mapreduce.engine.commit.Committer;
import org.minihadoop.mapreduce.engine.control.Assignment;
import org.minihadoop.mapreduce.engine.control.AttemptProgress;
import org.minihadoop.mapreduce.engine.control.AttemptResult;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.Effect;
import org.minihadoop.mapreduce.engine.control.JobControl;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.report.AttemptLog;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.worker.Foreman;
import org.minihadoop.mapreduce.engine.worker.TaskOrder;
import org.minihadoop.yarn.protocol.NodeId;

/** Lets any thread tell a job's control of an event, and sees each decision carried out. */
public final class Conductor implements Foreman {
    private final Set<WorkerId> employed = new HashSet<>();
    private final Map<WorkerId, Assignment> assignments = new HashMap<>();
    private final CompletableFuture<JobEnd> decided = new CompletableFuture<>();
    private final AttemptLog log = new AttemptLog();
    private final JobOrder job;
    private final JobControl control;
    private final WorkerSupply supply;
    private final Committer committer;

    Conductor(JobOrder job, JobControl control, WorkerSupply supply, Committer committer) {
        this.job = job;
        this.control = control;
        this.supply = supply;
        this.committer = committer;
    }

    public synchronized void tell(Consumer<JobControl> event) {
        try {
            event.accept(control);
            for (Effect effect : control.decide()) {
                carryOut(effect);
            }
        } catch (RuntimeException | Error bug) {
            // The state is unknown now, and whichever thread brought the event could not mend it.
            decided.completeExceptionally(bug);
            throw bug;
        }
    }

    /** Makes room for a worker that the master runs on a thread of its own. */
    public synchronized void employResident(WorkerId worker, NodeId node) {
        employed.add(worker);
        tell(state -> state.onResidentWorker(worker, node));
    }

    @Override
    public synchronized Optional<TaskOrder> nextTask(WorkerId worker, Optional<AttemptResult> last)
            throws InterruptedIOException {
        Assignment held = assignments.get(worker);
        if (last.isEmpty()) {
            tell(state -> state.onWorkerReady(worker));
        } else if (held != null && held.attempt().equals(last.get().attempt())) {
            assignments.remove(worker);
            tell(state -> state.onResult(worker, last.get()));
        }
        try {
            while (employed.contains(worker) && !assignments.containsKey(worker)) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for a task");
        }
        Assignment next = assignments.get(worker);
        return next == null ? Optional.empty() : Optional.of(orderFor(next));
    }

    @Override
    public synchronized boolean report(WorkerId worker, AttemptProgress progress) {
        tell(state -> state.onProgress(worker, progress));
        return employed.contains(worker);
    }

    /** Completes when the job's control has said its last word; its output is yet to be published. */
    CompletableFuture<JobEnd> decided() {
        return decided;
    }

    synchronized JobReport.Progress progress() {
        float reduces = job.info().reduces() == 0 ? 0 : control.progress(TaskType.REDUCE);
        return new JobReport.Progress(control.progress(TaskType.MAP), reduces);
    }

    float overallProgress() {
        JobReport.Progress progress = progress();
        return job.info().reduces() == 0 ? progress.maps() : (progress.maps() + progress.reduces()) / 2;
    }

    synchronized Counters counters() {
        return log.counters().plus(control.runningCounters());
    }

    synchronized List<AttemptSummary> attempts() {
        return log.all();
    }

    synchronized List<AttemptSummary> failuresAfter(int seen) {
        return log.failuresAfter(seen);
    }

    private void carryOut(Effect effect) {
        if (effect instanceof Effect.Want want) {
            supply.want(want.demand());
        } else if (effect instanceof Effect.Launch launch) {
            employed.add(launch.worker());
            supply.launch(launch.worker());
        } else if (effect instanceof Effect.Assign assign) {
            assignments.put(assign.worker(), assign.assignment());
            notifyAll();
        } else if (effect instanceof Effect.Dismiss dismiss) {
            employed.remove(dismiss.worker());
            assignments.remove(dismiss.worker());
            supply.dismiss(dismiss.worker());
            notifyAll();
        } else if (effect instanceof Effect.Commit commit) {
            committer.commit(
                    commit.attempt(), problem -> tell(state -> state.onCommitEnded(commit.attempt(), problem)));
        } else if (effect instanceof Effect.Remember remember) {
            log.add(remember.summary());
            committer.remember(remember.summary());
        } else if (effect instanceof Effect.Finish finish) {
            decided.complete(finish.end());
        }
    }

    private TaskOrder orderFor(Assignment assignment) {
        TaskAttemptId attempt = assignment.attempt();
        byte[] split = attempt.type() == TaskType.MAP
                ? job.splits().get(attempt.task().index()).description()
                : new byte[0];
        return new TaskOrder(assignment, split, committer.directoryOf(attempt));
    }
}
