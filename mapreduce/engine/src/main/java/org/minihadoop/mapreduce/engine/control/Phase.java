package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.split.Split;

/** All the tasks of one type: which wait, which run and which are done. */
final class Phase {
    private static final Duration LEAST_AGE_OF_STRAGGLER = Duration.ofSeconds(5);
    private static final int MOST_COPIES = 10;
    private static final Split NO_SPLIT = new Split(new byte[0], 0, List.of());

    private final TaskType type;
    private final ControlPolicy.Phase policy;
    private final List<Task> tasks;
    private final PendingTasks pending;
    private final Set<Attempt> running = new LinkedHashSet<>();
    private int done;
    private long doneMillis;
    private @Nullable List<MapOutputSite> outputs;

    Phase(TaskType type, JobShape job, ControlPolicy policy, Topology topology) {
        this.type = type;
        this.policy = policy.of(type);
        this.pending = new PendingTasks(topology);
        this.tasks = new ArrayList<>();
        List<Split> inputs = type == TaskType.MAP ? job.splits() : Collections.nCopies(job.reduces(), NO_SPLIT);
        for (int index = 0; index < inputs.size(); index++) {
            tasks.add(new Task(new TaskId(job.id(), type, index), inputs.get(index), job.firstAttemptNumber()));
        }
        // The largest go first, so that the phase does not end with one worker busy and the others waiting.
        List<Task> largestFirst = new ArrayList<>(tasks);
        largestFirst.sort((one, other) -> Long.compare(other.inputBytes(), one.inputBytes()));
        largestFirst.forEach(pending::add);
    }

    TaskType type() {
        return type;
    }

    int maxAttempts() {
        return policy.maxAttempts();
    }

    List<Task> tasks() {
        return tasks;
    }

    PendingTasks pending() {
        return pending;
    }

    Set<Attempt> running() {
        return running;
    }

    boolean isComplete() {
        return done == tasks.size();
    }

    boolean hasFilesInPlace() {
        for (Task task : tasks) {
            if (!task.hasFilesInPlace()) {
                return false;
            }
        }
        return true;
    }

    /** How many attempts could start now. */
    int startable() {
        return Math.min(pending.size(), policy.mostRunning() - running.size());
    }

    void start(Attempt attempt) {
        pending.remove(attempt.task());
        attempt.task().running().add(attempt);
        running.add(attempt);
    }

    void stop(Attempt attempt) {
        attempt.task().running().remove(attempt);
        running.remove(attempt);
    }

    void choose(Task task, AttemptSummary winner) {
        pending.remove(task);
        task.choose(winner);
    }

    void settle(Task task, AttemptSummary winner) {
        task.settle();
        done++;
        doneMillis += winner.millis();
        outputs = null;
    }

    /** Forgets the task's winner, and has it run again. */
    void reopen(Task task, AttemptSummary winner) {
        if (task.isDone()) {
            done--;
            doneMillis -= winner.millis();
        }
        task.reopen();
        pending.add(task);
        outputs = null;
    }

    /** Once nothing else waits, offers a second attempt to each task that a fresh start would probably overtake. */
    void speculate(long nowNanos) {
        if (!policy.speculates() || done == 0 || pending.size() > 0) {
            return;
        }
        Duration usual = Duration.ofMillis(doneMillis / done);
        int copies = running.size() - (tasks.size() - done);
        for (Attempt attempt : running) {
            Task task = attempt.task();
            if (copies < MOST_COPIES && task.running().size() == 1 && isStraggler(attempt, usual, nowNanos)) {
                task.shunned().add(attempt.worker().node());
                pending.add(task);
                copies++;
            }
        }
    }

    /** From 0 to 1, and 1 only once every task is done. */
    float progress() {
        if (isComplete()) {
            return 1;
        }
        double sum = done;
        for (Attempt attempt : leaders()) {
            sum += attempt.fraction();
        }
        return (float) Math.min(sum / tasks.size(), 0.99);
    }

    /** The running attempt of each task that has come furthest. */
    List<Attempt> leaders() {
        List<Attempt> leaders = new ArrayList<>();
        for (Attempt attempt : running) {
            Attempt leader = attempt.task().running().get(0);
            for (Attempt rival : attempt.task().running()) {
                leader = rival.fraction() > leader.fraction() ? rival : leader;
            }
            if (leader.equals(attempt)) {
                leaders.add(attempt);
            }
        }
        return leaders;
    }

    /** Where the output of the finished tasks lies. */
    List<MapOutputSite> outputs() {
        if (outputs == null) {
            Map<String, MapOutputSite> sites = new LinkedHashMap<>();
            for (Task task : tasks) {
                AttemptSummary winner = task.winner();
                if (winner != null) {
                    AttemptSummary.Place place = winner.place();
                    sites.computeIfAbsent(
                                    place.node() + "/" + place.shufflePort(),
                                    absent -> new MapOutputSite(place.node(), place.shufflePort(), new ArrayList<>()))
                            .maps()
                            .add(winner.id());
                }
            }
            outputs = List.copyOf(sites.values());
        }
        return outputs;
    }

    private static boolean isStraggler(Attempt attempt, Duration usual, long nowNanos) {
        Duration patience = usual.compareTo(LEAST_AGE_OF_STRAGGLER) > 0 ? usual : LEAST_AGE_OF_STRAGGLER;
        Duration age = attempt.age(nowNanos);
        double remainingMillis = age.toMillis() * (1.0 - attempt.fraction()) / attempt.fraction();
        return attempt.silence(nowNanos).compareTo(patience) > 0
                || (age.compareTo(patience) > 0 && remainingMillis > patience.toMillis());
    }
}
