package org.minihadoop.mapreduce.engine.control;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.protocol.NodeId;

/** Judges each attempt that ends: which one wins its task, which failure counts, and which ends the job. */
final class Attempts {
    private final Phase maps;
    private final Phase reduces;
    private final Clock clock;
    private final Consumer<Effect> effects;
    private @Nullable JobEnd failure;

    Attempts(Phase maps, Phase reduces, Clock clock, Consumer<Effect> effects) {
        this.maps = maps;
        this.reduces = reduces;
        this.clock = clock;
        this.effects = effects;
    }

    /** Present once a task has used up its attempts. */
    Optional<JobEnd> failure() {
        return Optional.ofNullable(failure);
    }

    /** Takes over an earlier master's finished task. */
    void recover(AttemptSummary winner) {
        Task task = taskOf(winner.id());
        phaseOf(task).choose(task, winner);
        settle(task, winner);
    }

    /** The first attempt to succeed wins. Its rivals must be stopped next, before one of them can succeed too. */
    void win(Attempt attempt, AttemptResult.Succeeded result) {
        Task task = attempt.task();
        AttemptSummary winner = attempt.success(result, clock.millis());
        phaseOf(task).stop(attempt);
        phaseOf(task).choose(task, winner);
        if (result.hasFiles()) {
            effects.accept(new Effect.Commit(attempt.id()));
        } else {
            settle(task, winner);
        }
    }

    void endCommit(TaskAttemptId attempt, Optional<String> problem) {
        Task task = taskOf(attempt);
        AttemptSummary winner = task.winner();
        if (winner == null || !task.isWonBy(attempt) || !task.isCommitting()) {
            return;
        }
        if (problem.isPresent()) {
            undo(task, winner, Outcome.FAILED, problem.get());
        } else {
            settle(task, winner);
        }
    }

    void stop(Attempt attempt, Outcome outcome, String why) {
        Task task = attempt.task();
        phaseOf(task).stop(attempt);
        remember(task, attempt.stopped(outcome, why, clock.millis()));
        if (task.winner() == null && task.running().isEmpty()) {
            phaseOf(task).pending().add(task);
        }
    }

    /**
     * Holds the loss against the map, so that a shuffle that never works ends the job.
     *
     * @return the node that had the output, unless the loss is old news
     */
    Optional<NodeId> loseOutputOf(TaskAttemptId map, String why) {
        Task task = taskOf(map);
        AttemptSummary winner = task.winner();
        if (winner == null || !task.isWonBy(map)) {
            return Optional.empty();
        }
        undo(task, winner, Outcome.FAILED, why);
        return Optional.of(winner.place().node());
    }

    void loseOutputsOn(NodeId node) {
        if (reduces.isComplete()) {
            return;
        }
        for (Task task : maps.tasks()) {
            AttemptSummary winner = task.winner();
            if (winner != null && winner.place().node().equals(node)) {
                undo(task, winner, Outcome.KILLED, "Its output was lost with the node " + node + ".");
            }
        }
    }

    private void settle(Task task, AttemptSummary winner) {
        phaseOf(task).settle(task, winner);
        effects.accept(new Effect.Remember(winner));
    }

    private void undo(Task task, AttemptSummary winner, Outcome outcome, String why) {
        remember(task, winner.undone(outcome, why));
        phaseOf(task).reopen(task, winner);
    }

    private void remember(Task task, AttemptSummary attempt) {
        effects.accept(new Effect.Remember(attempt));
        if (attempt.outcome() == Outcome.FAILED) {
            task.shunned().add(attempt.place().node());
            int failures = task.countFailure();
            if (failures >= phaseOf(task).maxAttempts() && failure == null) {
                String times = failures == 1 ? "once" : failures + " times";
                failure = JobEnd.failure(attempt.diagnostics() + "\nThe task " + task.id() + " failed " + times
                        + ", last on " + attempt.place().node() + ".");
            }
        }
    }

    private Task taskOf(TaskAttemptId attempt) {
        return (attempt.type() == TaskType.MAP ? maps : reduces)
                .tasks()
                .get(attempt.task().index());
    }

    private Phase phaseOf(Task task) {
        return task.id().type() == TaskType.MAP ? maps : reduces;
    }
}
