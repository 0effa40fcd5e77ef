package org.minihadoop.dfs.namenode.healing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.minihadoop.dfs.namenode.blocks.Replicas;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.protocol.Space;

/** Moves replicas from nodes that are fuller than the average to nodes that are emptier, a few in each round. */
public final class Balancing {
    private static final int BLOCKS_TRIED_PER_NODE = 2000;

    private final Tree tree;
    private final DataNodes nodes;
    private final Replicas replicas;
    private final Healer healer;
    private final Treatment treatment;
    private final Map<Node, Long> resumeAtId = new HashMap<>();
    private final List<Long> moving = new ArrayList<>();

    public Balancing(Tree tree, DataNodes nodes, Replicas replicas, Healer healer, Treatment treatment) {
        this.tree = tree;
        this.nodes = nodes;
        this.replicas = replicas;
        this.healer = healer;
        this.treatment = treatment;
    }

    /** Whether the last round's replicas have been copied and removed, so that the nodes' figures show its effect. */
    public boolean isIdle() {
        return moving.stream().noneMatch(healer::isBusyWith)
                && nodes.live().stream()
                        .noneMatch(node -> moving.stream()
                                .anyMatch(id -> replicas.removals().isPending(node, id)));
    }

    /** {@code threshold} is how far a node's share of its disk may be from the cluster's, as a fraction. */
    public BalanceRound startRound(double threshold) {
        moving.clear();
        treatment.forgetMoves();
        Map<Node, Space> spaces = new LinkedHashMap<>();
        nodes.all().stream()
                .filter(node ->
                        node.isFresh() && node.isInService() && node.space().capacity() > 0)
                .forEach(node -> spaces.put(node, node.space()));
        double average = fullness(spaces.values().stream().reduce(Space.NONE, Space::plus), 0);
        long over = 0;
        long under = 0;
        for (Space space : spaces.values()) {
            over += (long) Math.max(0, space.used() - (average + threshold) * space.capacity());
            under += (long) Math.max(0, (average - threshold) * space.capacity() - space.used());
        }
        long bytesMoving = 0;
        for (Node node : List.copyOf(spaces.keySet())) {
            if (over + under > 0 && fullness(node.space(), 0) > average) {
                bytesMoving += relieve(node, spaces, average);
            }
        }
        return new BalanceRound(bytesMoving, Math.max(over, under));
    }

    private long relieve(Node source, Map<Node, Space> spaces, double average) {
        long resumeAt = resumeAtId.getOrDefault(source, 0L);
        long[] blockIds = LongStream.concat(
                        replicas.good().blocksOn(source, resumeAt, Long.MAX_VALUE),
                        replicas.good().blocksOn(source, -1, resumeAt - 1))
                .limit(BLOCKS_TRIED_PER_NODE)
                .toArray();
        long bytes = 0;
        for (int i = 0; i < blockIds.length && treatment.copies().canSend(source); i++) {
            resumeAtId.put(source, blockIds[i] + 1);
            Optional<StoredBlock> block =
                    tree.block(blockIds[i]).filter(found -> !found.isOpen() && !healer.isBusyWith(found.id()));
            Optional<Node> target =
                    block.flatMap(found -> targetFor(BlockHealth.of(found, replicas), source, spaces, average));
            if (target.isPresent()) {
                long length = block.orElseThrow().length();
                treatment.move(block.orElseThrow(), source, target.get());
                moving.add(blockIds[i]);
                spaces.merge(source, new Space(0, -length, length), Space::plus);
                spaces.merge(target.get(), new Space(0, length, -length), Space::plus);
                bytes += length;
            }
        }
        return bytes;
    }

    /** A move must leave its target emptier than its source was, or the next round would move the replica back. */
    private Optional<Node> targetFor(BlockHealth health, Node source, Map<Node, Space> spaces, double average) {
        long length = health.block().length();
        double sourceFullness = fullness(Objects.requireNonNull(spaces.get(source)), 0);
        return spaces.entrySet().stream()
                .filter(target -> sourceFullness > average
                        && fullness(target.getValue(), 0) < average
                        && fullness(target.getValue(), length) < sourceFullness
                        && target.getValue().remaining() >= length
                        && canMove(health, source, target.getKey()))
                .min(Comparator.comparingDouble(target -> fullness(target.getValue(), 0)))
                .map(Map.Entry::getKey);
    }

    private boolean canMove(BlockHealth health, Node source, Node target) {
        List<Node> after = new ArrayList<>(health.serving());
        after.add(target);
        return health.shortfall() == 0
                && health.good().stream().allMatch(Node::isFresh)
                && !health.good().contains(target)
                && !replicas.removals().isPending(target, health.block().id())
                && Placement.staysSpreadWithout(source, after);
    }

    private static double fullness(Space space, long moreBytes) {
        return (double) (space.used() + moreBytes) / space.capacity();
    }
}
