package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.protocol.NodeId;

/** A process, or a thread of the master, that runs one attempt at a time. */
final class Worker {
    enum State {
        STARTING,
        IDLE,
        BUSY
    }

    private final WorkerId id;
    private final NodeId node;
    private final Set<TaskType> types;
    private State state = State.STARTING;
    private long sinceNanos;
    private @Nullable Attempt attempt;
    private boolean isWantedBack;

    Worker(WorkerId id, NodeId node, Set<TaskType> types, long nowNanos) {
        this.id = id;
        this.node = node;
        this.types = types;
        this.sinceNanos = nowNanos;
    }

    WorkerId id() {
        return id;
    }

    NodeId node() {
        return node;
    }

    /** Whether it will take a task of this type when it is next free. */
    boolean takes(TaskType type) {
        return !isWantedBack && types.contains(type);
    }

    boolean is(State other) {
        return state == other;
    }

    boolean hasBeen(State other, Duration longerThan, long nowNanos) {
        return state == other && nowNanos - sinceNanos > longerThan.toNanos();
    }

    @Nullable
    Attempt attempt() {
        return attempt;
    }

    void run(Attempt newAttempt) {
        state = State.BUSY;
        attempt = newAttempt;
    }

    void rest(long nowNanos) {
        state = State.IDLE;
        attempt = null;
        sinceNanos = nowNanos;
    }

    void wantBack() {
        isWantedBack = true;
    }
}
