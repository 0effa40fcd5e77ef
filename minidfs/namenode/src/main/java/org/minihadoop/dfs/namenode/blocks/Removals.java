package org.minihadoop.dfs.namenode.blocks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.nodes.CommandSink;
import org.minihadoop.dfs.namenode.nodes.Node;

/** The replicas that nodes have been told to delete or quarantine, until they say that they have. */
public final class Removals {
    private final CommandSink commands;
    private final Map<Node, Map<Long, DataNodeCommand>> pending = new HashMap<>();
    private final Map<Node, Map<Long, DataNodeCommand>> withheld = new HashMap<>();
    private boolean isPaused;

    public Removals(CommandSink commands) {
        this.commands = commands;
    }

    public boolean isPending(Node node, long blockId) {
        return pending.getOrDefault(node, Map.of()).containsKey(blockId);
    }

    public long count() {
        long count = 0;
        for (Map<Long, DataNodeCommand> onNode : pending.values()) {
            count += onNode.size();
        }
        return count;
    }

    /** In safe mode nothing is removed, so that an operator can still go back to other metadata. */
    public void setPaused(boolean paused) {
        isPaused = paused;
        if (!paused) {
            withheld.forEach((node, orders) -> orders.values().forEach(order -> commands.send(node, order)));
            withheld.clear();
        }
    }

    void order(Node node, DataNodeCommand removal) {
        pending.computeIfAbsent(node, absent -> new HashMap<>()).put(removal.blockId(), removal);
        if (isPaused) {
            withheld.computeIfAbsent(node, absent -> new HashMap<>()).put(removal.blockId(), removal);
        } else {
            commands.send(node, removal);
        }
    }

    /** Whether a reported replica is about to go. If so the order is repeated, as the node may have failed at it. */
    boolean covers(Node node, ReplicaReport replica) {
        DataNodeCommand order = pending.getOrDefault(node, Map.of()).get(replica.blockId());
        if (order == null) {
            return false;
        }
        if (order instanceof DataNodeCommand.Delete delete && replica.stamp() > delete.newestStamp()) {
            done(node, replica.blockId());
            return false;
        }
        order(node, order);
        return true;
    }

    void done(Node node, long blockId) {
        for (Map<Node, Map<Long, DataNodeCommand>> orders : List.of(pending, withheld)) {
            orders.computeIfPresent(node, (same, onNode) -> {
                onNode.remove(blockId);
                return onNode.isEmpty() ? null : onNode;
            });
        }
    }

    /** Orders die with their session. The node's next inventory shows what is left to remove. */
    public void forget(Node node) {
        pending.remove(node);
        withheld.remove(node);
    }
}
