package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.NodeId;

/** Plays the cluster's part to a job's control, step by step, and keeps what it was told to do. */
final class Rehearsal {
    static final JobId JOB = new JobId(new ApplicationId(1, 1));

    final ManualClock clock = new ManualClock();
    final JobControl control;
    final Map<String, Assignment> assignments = new HashMap<>();
    final List<String> dismissed = new ArrayList<>();
    final List<TaskAttemptId> commits = new ArrayList<>();
    final List<AttemptSummary> remembered = new ArrayList<>();
    WorkerDemand demand = WorkerDemand.NONE;
    JobEnd end;

    Rehearsal(JobShape job, ControlPolicy policy, List<AttemptSummary> finished) {
        control = new JobControl(job, policy, finished, clock);
        decide();
    }

    static Rehearsal of(List<List<String>> splitHosts, int reduces, Map<String, String> settings) {
        return new Rehearsal(shape(splitHosts, reduces, 1), ControlPolicy.from(Settings.of(settings), true), List.of());
    }

    static Rehearsal of(int maps, int reduces) {
        return of(Collections.nCopies(maps, List.of()), reduces, Map.of());
    }

    static JobShape shape(List<List<String>> splitHosts, int reduces, int master) {
        return new JobShape(
                JOB,
                splitHosts.stream()
                        .map(hosts -> new Split(new byte[0], 1, hosts))
                        .toList(),
                reduces,
                master);
    }

    static NodeId node(String host) {
        return new NodeId(host, 1);
    }

    void tell(Consumer<JobControl> event) {
        event.accept(control);
        decide();
    }

    void startWorker(String worker, String host) {
        tell(job -> job.onGrant(new WorkerId(worker), node(host), demand.type()));
        tell(job -> job.onWorkerReady(new WorkerId(worker)));
    }

    TaskAttemptId attemptOn(String worker) {
        return assignments.get(worker).attempt();
    }

    void succeed(String worker, boolean hasFiles) {
        report(worker, new AttemptResult.Succeeded(attemptOn(worker), Counters.EMPTY, 13562, hasFiles));
    }

    void fail(String worker, String why) {
        report(worker, new AttemptResult.Failed(attemptOn(worker), why));
    }

    void report(String worker, AttemptResult result) {
        assignments.remove(worker);
        tell(job -> job.onResult(new WorkerId(worker), result));
    }

    void pass(Duration time) {
        for (long tick = 0; tick < time.dividedBy(JobControl.TICK); tick++) {
            clock.advance(JobControl.TICK);
            tell(JobControl::onTick);
        }
    }

    private void decide() {
        for (Effect effect : control.decide()) {
            if (effect instanceof Effect.Want want) {
                demand = want.demand();
            } else if (effect instanceof Effect.Assign assign) {
                assignments.put(assign.worker().name(), assign.assignment());
            } else if (effect instanceof Effect.Dismiss dismiss) {
                dismissed.add(dismiss.worker().name());
            } else if (effect instanceof Effect.Commit commit) {
                commits.add(commit.attempt());
            } else if (effect instanceof Effect.Remember remember) {
                remembered.add(remember.summary());
            } else if (effect instanceof Effect.Finish finish) {
                end = finish.end();
            }
        }
    }
}
