package org.minihadoop.mapreduce.engine.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;

/**
 * One job on a simulated cluster. For its first minutes messages are delayed and repeated, and workers, nodes and the
 * master die or hang; then the faults stop. Every choice comes from the seed.
 */
final class SimulatedJob {
    private static final Duration TIME_OF_FAULTS = Duration.ofMinutes(2);
    private static final int CORES = 2;

    private record Event(long nanos, long sequence, int master, Runnable action) {}

    private final ManualClock clock = new ManualClock();
    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::nanos).thenComparingLong(Event::sequence));
    private final List<NodeId> nodes = new ArrayList<>();
    private final Map<WorkerId, NodeId> grants = new HashMap<>();
    private final Set<WorkerId> launched = new LinkedHashSet<>();
    private final Map<TaskAttemptId, NodeId> mapOutputs = new HashMap<>();
    private final Map<TaskId, AttemptSummary> journal = new LinkedHashMap<>();
    private final Map<TaskId, TaskAttemptId> committed = new HashMap<>();
    private final Set<TaskAttemptId> assigned = new HashSet<>();
    private final Random random;
    private final List<List<String>> splitHosts = new ArrayList<>();
    private final int reduces;
    private final double faultRate;
    private final ControlPolicy policy;
    private JobControl control;
    private WorkerDemand demand;
    private int master;
    private long sequence;
    private JobEnd end;

    SimulatedJob(Random random, int maps, int reduces, double faultRate) {
        this.random = random;
        this.reduces = reduces;
        this.faultRate = faultRate;
        for (int count = 2 + random.nextInt(4); count > 0; count--) {
            nodes.add(new NodeId("host" + count, 1));
        }
        for (int map = 0; map < maps; map++) {
            splitHosts.add(List.of(pick(nodes).host()));
        }
        Settings settings = Settings.of(Map.of(
                "mapreduce.task.timeout", "30s",
                "mapreduce.map.maxattempts", "100",
                "mapreduce.reduce.maxattempts", "100"));
        policy = ControlPolicy.from(settings, random.nextBoolean());
    }

    /** Runs until the job ends, which it must, and returns the tasks whose files are in its output. */
    Set<TaskId> run() {
        startMaster();
        while (end == null) {
            Event event = events.remove();
            clock.advance(Duration.ofNanos(event.nanos() - clock.nanos()));
            assertThat(Duration.ofNanos(clock.nanos())).isLessThan(Duration.ofDays(1));
            if (event.master() == master) {
                event.action().run();
                control.decide().forEach(this::carryOut);
            }
        }
        assertThat(end).isEqualTo(JobEnd.SUCCESS);
        assertThat(launched).as("workers left running").isEmpty();
        return committed.keySet();
    }

    private void startMaster() {
        master++;
        launched.clear();
        demand = WorkerDemand.NONE;
        journal.values().removeIf(entry -> random.nextInt(10) == 0);
        committed.keySet().retainAll(journal.keySet());
        JobShape shape = Rehearsal.shape(splitHosts, reduces, master);
        control = new JobControl(shape, policy, List.copyOf(journal.values()), clock);
        nodes.forEach(this::announce);
        after(0, this::tick);
    }

    private void announce(NodeId node) {
        control.onNodeJoined(node, "/rack", Optional.of(new Machine(node.host(), CORES)));
    }

    private void tick() {
        after(JobControl.TICK.toMillis(), this::tick);
        control.onTick();
        for (int wanted = demand.count(); wanted > 0; wanted--) {
            grant();
        }
        if (isFault(0.2)) {
            loseNode(pick(nodes));
        } else if (isFault(0.05)) {
            startMaster();
        }
    }

    private void grant() {
        NodeId node = pick(nodes);
        if (!demand.avoidedHosts().contains(node.host())) {
            WorkerId worker = new WorkerId("worker" + grants.size());
            TaskType type = demand.type();
            grants.put(worker, node);
            send(0, () -> control.onGrant(worker, node, type));
        }
    }

    /** The node comes back empty. The master may or may not be told. */
    private void loseNode(NodeId node) {
        mapOutputs.values().removeIf(node::equals);
        if (random.nextBoolean()) {
            send(5_000, () -> {
                control.onNodeLost(node);
                announce(node);
            });
        }
    }

    private void carryOut(Effect effect) {
        assertThat(end).as("the end, before %s", effect).isNull();
        if (effect instanceof Effect.Want want) {
            demand = want.demand();
        } else if (effect instanceof Effect.Launch launch) {
            launch(launch.worker());
        } else if (effect instanceof Effect.Dismiss dismiss) {
            launched.remove(dismiss.worker());
        } else if (effect instanceof Effect.Assign assign) {
            runAttempt(assign.worker(), assign.assignment());
        } else if (effect instanceof Effect.Commit commit) {
            commit(commit.attempt());
        } else if (effect instanceof Effect.Remember remember) {
            remember(remember.summary());
        } else if (effect instanceof Effect.Finish finish) {
            end = finish.end();
        }
    }

    private void launch(WorkerId worker) {
        assertThat(launched.add(worker)).isTrue();
        assertThat(launched.stream()
                        .filter(other -> grants.get(other).equals(grants.get(worker)))
                        .count())
                .isLessThanOrEqualTo(CORES);
        if (isFault(1)) {
            send(300, () -> control.onWorkerEnded(worker, Outcome.KILLED, "unreachable"));
        } else {
            send(300, () -> control.onWorkerReady(worker));
        }
    }

    private void runAttempt(WorkerId worker, Assignment assignment) {
        TaskAttemptId attempt = assignment.attempt();
        assertThat(assigned.add(attempt)).as("%s is new", attempt).isTrue();
        int millis = 500 + random.nextInt(isFault(2) ? 25_000 : 2_000);
        if (isFault(1)) {
            send(millis, () -> control.onResult(worker, new AttemptResult.Failed(attempt, "threw")));
        } else if (isFault(1)) {
            send(millis, () -> control.onWorkerEnded(worker, Outcome.FAILED, "crashed"));
        } else if (!isFault(0.5)) {
            after(millis, () -> {
                AttemptResult result = resultOf(worker, assignment);
                send(0, () -> control.onResult(worker, result));
            });
        }
    }

    private AttemptResult resultOf(WorkerId worker, Assignment assignment) {
        TaskAttemptId attempt = assignment.attempt();
        if (attempt.type() == TaskType.MAP) {
            mapOutputs.put(attempt, grants.get(worker));
            return new AttemptResult.Succeeded(attempt, Counters.EMPTY, 1, reduces == 0);
        }
        BitSet fetched = new BitSet();
        for (MapOutputSite site : assignment.mapOutputs()) {
            for (TaskAttemptId map : site.maps()) {
                if (!site.node().equals(mapOutputs.get(map))) {
                    return new AttemptResult.InputLost(attempt, map, "gone");
                }
                fetched.flip(map.task().index());
            }
        }
        assertThat(fetched.cardinality()).as("maps that %s read once", attempt).isEqualTo(splitHosts.size());
        return new AttemptResult.Succeeded(attempt, Counters.EMPTY, 1, true);
    }

    private void commit(TaskAttemptId attempt) {
        boolean fails = isFault(0.5);
        if (!fails) {
            assertThat(committed.put(attempt.task(), attempt))
                    .as("the commit before %s", attempt)
                    .isNull();
        }
        send(0, () -> control.onCommitEnded(attempt, fails ? Optional.of("no space") : Optional.empty()));
    }

    private void remember(AttemptSummary attempt) {
        if (attempt.outcome() == Outcome.SUCCEEDED) {
            journal.put(attempt.id().task(), attempt);
        }
    }

    private void send(long millis, Runnable message) {
        after(millis + random.nextInt(isFault(2) ? 3_000 : 10), message);
        if (isFault(2)) {
            after(millis + random.nextInt(10_000), message);
        }
    }

    private void after(long millis, Runnable action) {
        events.add(new Event(clock.nanos() + millis * 1_000_000, sequence++, master, action));
    }

    private boolean isFault(double weight) {
        return clock.nanos() < TIME_OF_FAULTS.toNanos() && random.nextDouble() < weight * faultRate;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
