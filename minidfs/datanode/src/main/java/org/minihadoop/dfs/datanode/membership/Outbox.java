package org.minihadoop.dfs.datanode.membership;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;

/** The events that the NameNode has yet to hear. Between sessions they are dropped: the next inventory tells all. */
public final class Outbox implements Consumer<ReplicaEvent> {
    private static final int MAX_EVENTS_PER_REPORT = 4096;

    private final Deque<ReplicaEvent> events = new ArrayDeque<>();
    private boolean isOpen;

    @Override
    public synchronized void accept(ReplicaEvent event) {
        if (isOpen) {
            events.add(event);
            notifyAll();
        }
    }

    /** To be called before an inventory is drawn up. */
    synchronized void open() {
        isOpen = true;
    }

    synchronized void close() {
        isOpen = false;
        events.clear();
        notifyAll();
    }

    /** The oldest events, as soon as there are any. None if the time runs out, or the session ends. */
    @SuppressWarnings("WaitNotInLoop") // The caller loops, and an early return does no harm.
    synchronized List<ReplicaEvent> take(Duration longestWait) throws InterruptedException {
        if (isOpen && events.isEmpty()) {
            TimeUnit.NANOSECONDS.timedWait(this, longestWait.toNanos());
        }
        List<ReplicaEvent> taken = new ArrayList<>();
        while (!events.isEmpty() && taken.size() < MAX_EVENTS_PER_REPORT) {
            taken.add(events.remove());
        }
        return taken;
    }
}
