package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;

/**
 * The state machine of one job. Its owner reports events, one at a time, and after any number of them calls {@link
 * #decide} for what to do. An event that comes late or twice changes nothing.
 *
 * <p>Reduces start only while every map is done. So a reduce never holds a worker that a lost map needs, and its
 * assignment can say where all its input lies.
 */
public final class JobControl {
    public static final Duration TICK = Duration.ofMillis(500);

    private static final Duration LONGEST_START = Duration.ofMinutes(10);
    private static final int MOST_FAILED_STARTS_IN_A_ROW = 8;

    private final List<Effect> effects = new ArrayList<>();
    private final Set<WorkerId> granted = new HashSet<>();
    private final ControlPolicy policy;
    private final Clock clock;
    private final Topology topology;
    private final Phase maps;
    private final Phase reduces;
    private final Crew crew;
    private final Attempts attempts;
    private int failedStarts;
    private @Nullable JobEnd forcedEnd;
    private boolean hasFinished;

    /** {@code finished} has the winning attempt of each task that an earlier master saw through. */
    public JobControl(JobShape job, ControlPolicy policy, List<AttemptSummary> finished, Clock clock) {
        Consumer<Effect> sink = effects::add;
        this.policy = policy;
        this.clock = clock;
        this.topology = new Topology(policy.workersPerMachine());
        this.maps = new Phase(TaskType.MAP, job, policy, topology);
        this.reduces = new Phase(TaskType.REDUCE, job, policy, topology);
        this.crew = new Crew(topology, clock, sink);
        this.attempts = new Attempts(maps, reduces, clock, sink);
        for (AttemptSummary winner : finished) {
            attempts.recover(winner);
        }
    }

    /** The effects of the events since the last call. There are none after {@link Effect.Finish}. */
    public List<Effect> decide() {
        if (!hasFinished) {
            Optional<JobEnd> end = end();
            if (end.isPresent()) {
                finish(end.get());
            } else {
                Phase phase = phase();
                crew.assign(phase, phase.type() == TaskType.MAP ? List::of : maps::outputs);
                crew.updateDemand(phase);
            }
        } else {
            effects.removeIf(effect -> !(effect instanceof Effect.Dismiss));
        }
        List<Effect> decided = List.copyOf(effects);
        effects.clear();
        return decided;
    }

    public void onNodeJoined(NodeId node, String rack, Optional<Machine> machine) {
        topology.add(node, rack, machine);
    }

    public void onNodeLost(NodeId node) {
        topology.remove(node);
        abandon(node);
    }

    /** The master offers a thread of its own. While the job is young, no other worker is asked for. */
    public void onResidentWorker(WorkerId id, NodeId node) {
        crew.addResident(new Worker(id, node, EnumSet.allOf(TaskType.class), clock.nanos()));
    }

    /** A container has come in answer to a demand for workers of this type. */
    public void onGrant(WorkerId id, NodeId node, TaskType type) {
        if (granted.add(id)) {
            Set<TaskType> types = policy.workersRunBothTypes() ? EnumSet.allOf(TaskType.class) : EnumSet.of(type);
            Worker worker = new Worker(id, node, types, clock.nanos());
            if (hasFinished) {
                effects.add(new Effect.Dismiss(id));
            } else {
                crew.offer(worker, phase());
            }
        }
    }

    public void onWorkerReady(WorkerId id) {
        Optional<Worker> worker = crew.find(id);
        if (worker.isPresent() && worker.get().is(Worker.State.STARTING)) {
            worker.get().rest(clock.nanos());
            failedStarts = 0;
        }
    }

    /** The cluster needs the container for someone else. The worker goes as soon as it is free. */
    public void onWorkerWantedBack(WorkerId id) {
        crew.find(id).ifPresent(Worker::wantBack);
    }

    /** {@code outcome} is {@code KILLED} if the cluster took the worker away, and {@code FAILED} otherwise. */
    public void onWorkerEnded(WorkerId id, Outcome outcome, String why) {
        Optional<Worker> worker = crew.find(id);
        if (worker.isPresent()) {
            drop(worker.get(), outcome, why);
        }
    }

    public void onProgress(WorkerId id, AttemptProgress progress) {
        Attempt attempt = runningOn(id, progress.attempt());
        if (attempt != null) {
            attempt.note(progress, clock.nanos());
        }
    }

    public void onResult(WorkerId id, AttemptResult result) {
        Attempt attempt = runningOn(id, result.attempt());
        if (attempt == null) {
            return;
        }
        if (result instanceof AttemptResult.Succeeded success) {
            attempt.worker().rest(clock.nanos());
            attempts.win(attempt, success);
            for (Attempt rival : List.copyOf(attempt.task().running())) {
                drop(rival.worker(), Outcome.KILLED, attempt.id() + " finished first.");
            }
        } else if (result instanceof AttemptResult.InputLost loss) {
            attempt.worker().rest(clock.nanos());
            attempts.stop(attempt, Outcome.KILLED, loss.diagnostics());
            attempts.loseOutputOf(loss.map(), loss.diagnostics()).ifPresent(this::abandon);
        } else if (result instanceof AttemptResult.Failed failure) {
            drop(attempt.worker(), Outcome.FAILED, failure.diagnostics());
        }
    }

    /** {@code problem} is empty if the attempt's files are now in the staged output. */
    public void onCommitEnded(TaskAttemptId attempt, Optional<String> problem) {
        attempts.endCommit(attempt, problem);
    }

    /** Ends the job early, unless it has ended already. */
    public void onAbort(JobEnd end) {
        forcedEnd = forcedEnd == null ? end : forcedEnd;
    }

    /** To be called every {@link #TICK}. */
    public void onTick() {
        long now = clock.nanos();
        Duration timeout = policy.taskTimeout();
        for (Worker worker : crew.all()) {
            Attempt attempt = worker.attempt();
            if (attempt != null && !timeout.isZero() && attempt.silence(now).compareTo(timeout) > 0) {
                drop(
                        worker,
                        Outcome.FAILED,
                        "The task read, wrote and reported nothing for " + timeout.toMillis()
                                + " ms. If it is meant to be so slow, raise mapreduce.task.timeout.");
            } else if (worker.hasBeen(Worker.State.STARTING, LONGEST_START, now)) {
                drop(worker, Outcome.FAILED, "It had not started after " + LONGEST_START.toMinutes() + " minutes.");
            }
        }
        crew.onTick();
        phase().speculate(now);
    }

    /** From 0 to 1. */
    public float progress(TaskType type) {
        return (type == TaskType.MAP ? maps : reduces).progress();
    }

    /** What the unfinished tasks have counted so far. */
    public Counters runningCounters() {
        Counters sum = Counters.EMPTY;
        for (Phase phase : List.of(maps, reduces)) {
            for (Attempt attempt : phase.leaders()) {
                sum = sum.plus(attempt.counters());
            }
        }
        return sum;
    }

    private Phase phase() {
        return maps.isComplete() ? reduces : maps;
    }

    private Optional<JobEnd> end() {
        if (forcedEnd != null) {
            return Optional.of(forcedEnd);
        }
        // A map that is being made again is of no use once the last reduce is done, unless its own files are missing.
        Phase last = reduces.tasks().isEmpty() ? maps : reduces;
        return last.isComplete() && maps.hasFilesInPlace() ? Optional.of(JobEnd.SUCCESS) : attempts.failure();
    }

    private void finish(JobEnd end) {
        hasFinished = true;
        for (Worker worker : crew.all()) {
            drop(worker, Outcome.KILLED, "The job ended.");
        }
        effects.add(new Effect.Want(WorkerDemand.NONE));
        effects.add(new Effect.Finish(end));
    }

    private void abandon(NodeId node) {
        for (Worker worker : crew.all()) {
            if (worker.node().equals(node)) {
                drop(worker, Outcome.KILLED, "Its node " + node + " was lost.");
            }
        }
        topology.suspect(node, clock.nanos());
        attempts.loseOutputsOn(node);
    }

    /** Whatever stops an attempt ends its worker too: nobody knows what state the task left the JVM in. */
    private void drop(Worker worker, Outcome outcome, String why) {
        crew.dismiss(worker);
        Attempt attempt = worker.attempt();
        if (attempt != null) {
            attempts.stop(attempt, outcome, why);
        }
        if (outcome == Outcome.FAILED) {
            topology.suspect(worker.node(), clock.nanos());
        }
        if (worker.is(Worker.State.STARTING)) {
            crew.rest();
            if (outcome == Outcome.FAILED && ++failedStarts >= MOST_FAILED_STARTS_IN_A_ROW) {
                onAbort(JobEnd.failure("The job's workers do not start. The last, on " + worker.node() + ": " + why));
            }
        }
    }

    private @Nullable Attempt runningOn(WorkerId id, TaskAttemptId attemptId) {
        Optional<Worker> worker = crew.find(id);
        Attempt attempt = worker.isPresent() ? worker.get().attempt() : null;
        return attempt != null && attempt.id().equals(attemptId) ? attempt : null;
    }
}
