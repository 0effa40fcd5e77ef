package org.minihadoop.dfs.namenode.blocks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.Node;

/** What nodes have said of blocks that are still open. It is judged when the block is sealed. */
public final class OpenReplicas {
    private final Map<Long, Map<Node, ReplicaReport>> reports = new HashMap<>();

    /** The nodes that have, or may have, a replica. */
    public Set<Node> nodesOf(long blockId) {
        return reports.getOrDefault(blockId, Map.of()).keySet();
    }

    /** The nodes whose replica is exactly this block. */
    public List<Node> confirming(StoredBlock block) {
        List<Node> nodes = new ArrayList<>();
        reports.getOrDefault(block.id(), Map.of()).forEach((node, replica) -> {
            if (Flaw.of(replica, block).isEmpty()) {
                nodes.add(node);
            }
        });
        return nodes;
    }

    /** A node that drops out of a pipeline reports nothing. Noting it now lets its stale replica be removed later. */
    public void expect(long blockId, List<Node> pipeline) {
        ReplicaReport unheardOf = new ReplicaReport(blockId, 0, 0, ReplicaReport.State.WRITING);
        pipeline.forEach(node -> of(blockId).putIfAbsent(node, unheardOf));
    }

    /** Notes the replicas that a block had when it was sealed, unless it was open already. */
    void opened(StoredBlock block, List<Node> holders) {
        if (!reports.containsKey(block.id())) {
            ReplicaReport sealed =
                    new ReplicaReport(block.id(), block.stamp(), block.length(), ReplicaReport.State.FINALIZED);
            holders.forEach(node -> put(node, sealed));
        }
    }

    void put(Node node, ReplicaReport replica) {
        of(replica.blockId()).put(node, replica);
    }

    void remove(Node node, long blockId) {
        reports.computeIfPresent(blockId, (id, byNode) -> {
            byNode.remove(node);
            return byNode;
        });
    }

    Set<Long> blockIds() {
        return reports.keySet();
    }

    Map<Node, ReplicaReport> close(long blockId) {
        return Objects.requireNonNullElse(reports.remove(blockId), Map.of());
    }

    private Map<Node, ReplicaReport> of(long blockId) {
        return reports.computeIfAbsent(blockId, id -> new LinkedHashMap<>());
    }
}
