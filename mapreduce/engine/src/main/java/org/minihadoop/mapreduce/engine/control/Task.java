package org.minihadoop.mapreduce.engine.control;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.yarn.protocol.NodeId;

/** One map or reduce, and what has come of its attempts. */
final class Task {
    private final TaskId id;
    private final Split input;
    private final List<Attempt> running = new ArrayList<>();
    private final Set<NodeId> shunned = new HashSet<>();
    private int nextAttemptNumber;
    private int failures;
    private @Nullable AttemptSummary winner;
    private boolean isCommitting;
    private boolean hasFilesInPlace;

    Task(TaskId id, Split input, int firstAttemptNumber) {
        this.id = id;
        this.input = input;
        this.nextAttemptNumber = firstAttemptNumber;
    }

    TaskId id() {
        return id;
    }

    List<String> hosts() {
        return input.hosts();
    }

    long inputBytes() {
        return input.length();
    }

    List<Attempt> running() {
        return running;
    }

    /** The nodes on which it has failed or dawdled. */
    Set<NodeId> shunned() {
        return shunned;
    }

    TaskAttemptId nextAttemptId() {
        return id.attempt(nextAttemptNumber++);
    }

    /** Returns how many there have been. */
    int countFailure() {
        return ++failures;
    }

    /** The one attempt whose work counts, from the moment that it is chosen. */
    @Nullable
    AttemptSummary winner() {
        return winner;
    }

    boolean isWonBy(TaskAttemptId attempt) {
        return winner != null && winner.id().equals(attempt);
    }

    boolean isCommitting() {
        return isCommitting;
    }

    boolean isDone() {
        return winner != null && !isCommitting;
    }

    /** Whether the staged output has all its files. They outlast a lost map output, until it is committed again. */
    boolean hasFilesInPlace() {
        return hasFilesInPlace;
    }

    void choose(AttemptSummary attempt) {
        winner = attempt;
        hasFilesInPlace = false;
        isCommitting = true;
    }

    void settle() {
        hasFilesInPlace = true;
        isCommitting = false;
    }

    void reopen() {
        winner = null;
        isCommitting = false;
    }
}
