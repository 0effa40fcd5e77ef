package org.minihadoop.dfs.namenode.gateway;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.namenode.nodes.Node;

/** One session's commands. Each stays until the node's next poll shows that it arrived. */
final class Mailbox {
    private static final int MAX_COMMANDS_PER_POLL = 1000;
    private static final Duration LONGEST_POLL = Duration.ofSeconds(10);

    private final long session;
    private final Node node;
    private final Deque<DataNodeCommand> unconfirmed = new ArrayDeque<>();
    private long confirmed;
    private CompletableFuture<List<DataNodeCommand>> poll = completedFuture(List.of());
    private long pollNanos;

    Mailbox(long session, Node node) {
        this.session = session;
        this.node = node;
    }

    long session() {
        return session;
    }

    Node node() {
        return node;
    }

    synchronized CompletableFuture<List<DataNodeCommand>> poll(long received, long nowNanos) {
        poll.complete(List.of());
        for (; confirmed < received && !unconfirmed.isEmpty(); confirmed++) {
            unconfirmed.removeFirst();
        }
        poll = new CompletableFuture<>();
        pollNanos = nowNanos;
        deliver(List.of(), nowNanos);
        return poll;
    }

    /** Adds the commands, and answers a waiting poll if there are any or it has waited long enough. */
    synchronized void deliver(List<DataNodeCommand> commands, long nowNanos) {
        unconfirmed.addAll(commands);
        if (!poll.isDone() && (!unconfirmed.isEmpty() || nowNanos - pollNanos > LONGEST_POLL.toNanos())) {
            poll.complete(unconfirmed.stream().limit(MAX_COMMANDS_PER_POLL).toList());
        }
    }

    /** The node's next poll learns that the session is over. */
    synchronized void close() {
        poll.complete(List.of());
    }
}
