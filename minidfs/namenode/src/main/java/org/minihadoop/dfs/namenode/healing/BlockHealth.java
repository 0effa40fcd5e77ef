package org.minihadoop.dfs.namenode.healing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.dfs.namenode.blocks.Flaw;
import org.minihadoop.dfs.namenode.blocks.Replicas;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;

/**
 * A sealed block and its replicas, at one moment.
 *
 * @param good on any live node
 * @param serving those of the good that are on nodes in service
 */
record BlockHealth(StoredBlock block, List<Node> good, List<Node> serving, Map<Node, Flaw> flawed) {
    static BlockHealth of(StoredBlock block, Replicas replicas) {
        List<Node> good = replicas.good().holders(block.id());
        return new BlockHealth(
                block, good, good.stream().filter(Node::isInService).toList(), replicas.flawed(block.id()));
    }

    boolean isMissing() {
        return good.isEmpty();
    }

    /** Negative if there are too many. */
    int shortfall() {
        return block.replication() - serving.size();
    }

    /** Empty for a healthy block, and for a missing one: nothing can be done for it, and its flawed replicas stay. */
    Optional<Ailment> ailment(boolean hasSeveralRacks) {
        if (isMissing()) {
            return Optional.empty();
        }
        if (flawed.containsValue(Flaw.AHEAD)) {
            // Quarantined first, so that no copy is made over it.
            return Optional.of(Ailment.UNWANTED_REPLICAS);
        }
        if (shortfall() > 0) {
            return Optional.of(
                    switch (good.size()) {
                        case 1 -> Ailment.ONE_REPLICA_LEFT;
                        case 2 -> Ailment.TWO_REPLICAS_LEFT;
                        default -> Ailment.TOO_FEW_REPLICAS;
                    });
        }
        if (shortfall() < 0 || !flawed.isEmpty()) {
            return Optional.of(Ailment.UNWANTED_REPLICAS);
        }
        boolean isOnOneRack = hasSeveralRacks && block.replication() > 1 && DataNodes.racksOf(serving) == 1;
        return isOnOneRack ? Optional.of(Ailment.ON_ONE_RACK) : Optional.empty();
    }
}
