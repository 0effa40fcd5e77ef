package org.minihadoop.dfs.namenode.gateway;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.namenode.nodes.CommandSink;
import org.minihadoop.dfs.namenode.nodes.Node;

/** The registrations in force. Any thread may look one up; the writer does the rest. */
public final class Sessions implements CommandSink {
    private final Clock clock;
    private final Duration tick;
    private final Map<Long, Mailbox> bySession = new ConcurrentHashMap<>();
    private final Map<Node, Mailbox> byNode = new HashMap<>();
    private final Map<Mailbox, List<DataNodeCommand>> undelivered = new HashMap<>();
    private long lastSweepNanos;

    public Sessions(Clock clock, Duration tick) {
        this.clock = clock;
        this.tick = tick;
    }

    @Override
    public void send(Node node, DataNodeCommand command) {
        Mailbox mailbox = byNode.get(node);
        if (mailbox != null) {
            undelivered.computeIfAbsent(mailbox, absent -> new ArrayList<>()).add(command);
        }
    }

    /** Lets the batch's commands go, now that the edits behind them are durable. */
    public void afterBatch() {
        long now = clock.nanos();
        undelivered.forEach((mailbox, commands) -> mailbox.deliver(commands, now));
        undelivered.clear();
        if (now - lastSweepNanos >= tick.toNanos()) {
            lastSweepNanos = now;
            byNode.keySet().stream().filter(node -> !node.isLive()).toList().forEach(this::end);
            byNode.values().forEach(mailbox -> mailbox.deliver(List.of(), now));
        }
    }

    /** Ends the node's earlier session. The id is random, so that one from before a restart means nothing. */
    long begin(Node node) {
        end(node);
        Mailbox mailbox = new Mailbox(ThreadLocalRandom.current().nextLong(), node);
        byNode.put(node, mailbox);
        bySession.put(mailbox.session(), mailbox);
        return mailbox.session();
    }

    Node nodeOf(long session) throws ClusterException {
        return mailbox(session).node();
    }

    CompletableFuture<List<DataNodeCommand>> poll(long session, long received) throws ClusterException {
        return mailbox(session).poll(received, clock.nanos());
    }

    private Mailbox mailbox(long session) throws ClusterException {
        Mailbox mailbox = bySession.get(session);
        if (mailbox == null || !mailbox.node().isLive()) {
            throw new ClusterException(
                    ErrorCode.NODE_NOT_REGISTERED,
                    "The NameNode has restarted, or had given this DataNode up for dead.");
        }
        return mailbox;
    }

    private void end(Node node) {
        Mailbox mailbox = byNode.remove(node);
        if (mailbox != null) {
            bySession.remove(mailbox.session());
            undelivered.remove(mailbox);
            mailbox.close();
        }
    }
}
