package org.minihadoop.dfs.namenode.healing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.minihadoop.dfs.namenode.blocks.Replicas;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.nodes.Placement;

/** Orders the copy or the removals that one block needs. */
public final class Treatment {
    private final Replicas replicas;
    private final Placement placement;
    private final Copies copies;
    private final Map<Long, Node> movingFrom = new HashMap<>();

    public Treatment(Replicas replicas, Placement placement, Copies copies) {
        this.replicas = replicas;
        this.placement = placement;
        this.copies = copies;
    }

    Copies copies() {
        return copies;
    }

    /** Returns false if nothing can be done with the nodes as they are. */
    boolean treat(BlockHealth health, Ailment ailment) {
        return ailment.needsCopy() ? copy(health, ailment) : trim(health);
    }

    /** A move is a copy, after which the source's replica is the surplus one. */
    void move(StoredBlock block, Node source, Node target) {
        movingFrom.put(block.id(), source);
        copies.start(block, source, List.of(target));
    }

    void forgetMoves() {
        movingFrom.clear();
    }

    /** A target may hold a flawed replica, which it replaces only once the copy is whole. */
    private boolean copy(BlockHealth health, Ailment ailment) {
        StoredBlock block = health.block();
        Predicate<Node> isExcluded = node -> replicas.removals().isPending(node, block.id())
                || (ailment == Ailment.ON_ONE_RACK
                        && node.rack().equals(health.serving().get(0).rack()));
        Placement.Need need =
                new Placement.Need(Math.max(1, health.shortfall()), block.length(), health.serving(), isExcluded);
        List<Node> targets = placement.choose(need, Placement.Wish.NONE);
        Optional<Node> source =
                health.good().stream().filter(copies::canSend).min(Comparator.comparingInt(copies::sending));
        if (targets.isEmpty() || source.isEmpty()) {
            return false;
        }
        copies.start(block, source.get(), targets);
        return true;
    }

    /** Only on the word of nodes that are all fresh: a silent one may have lost the replica that would be left. */
    private boolean trim(BlockHealth health) {
        if (!health.good().stream().allMatch(Node::isFresh)) {
            return false;
        }
        health.flawed().keySet().forEach(node -> replicas.discard(node, health.block()));
        List<Node> kept = new ArrayList<>(health.serving());
        while (kept.size() > health.block().replication()) {
            Node mover = movingFrom.remove(health.block().id());
            Node surplus = mover != null && kept.contains(mover) && Placement.staysSpreadWithout(mover, kept)
                    ? mover
                    : Placement.leastUseful(kept);
            kept.remove(surplus);
            replicas.discard(surplus, health.block());
        }
        return true;
    }
}
