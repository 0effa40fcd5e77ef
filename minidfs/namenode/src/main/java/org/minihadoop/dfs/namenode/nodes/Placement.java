package org.minihadoop.dfs.namenode.nodes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * Chooses nodes for replicas: the first near the writer, the second on another rack, the third on the second's rack,
 * and any more on the racks that have fewest.
 */
public final class Placement {
    /**
     * A request for {@code count} nodes with {@code bytes} free.
     *
     * @param holders have the block already
     */
    public record Need(int count, long bytes, List<Node> holders, Predicate<Node> isExcluded) {}

    /**
     * Where a writer would like its block.
     *
     * @param favored as {@code host:port}
     * @param nearIp the address whose DataNode, if it has one, should get the first replica
     */
    public record Wish(List<String> favored, Optional<String> nearIp) {
        public static final Wish NONE = new Wish(List.of(), Optional.empty());
    }

    private final DataNodes nodes;
    private final Random random;

    public Placement(DataNodes nodes, Random random) {
        this.nodes = nodes;
        this.random = random;
    }

    /** As many as are needed, or as there are. Stale nodes are used only for a block that would have no node at all. */
    public List<Node> choose(Need need, Wish wish) {
        List<Node> candidates = new ArrayList<>(nodes.all());
        candidates.removeIf(node -> !node.canTake(need.bytes())
                || need.holders().contains(node)
                || need.isExcluded().test(node));
        if (!need.holders().isEmpty() || candidates.stream().anyMatch(Node::isFresh)) {
            candidates.removeIf(node -> !node.isFresh());
        }
        Collections.shuffle(candidates, random);
        List<Node> placed = new ArrayList<>(need.holders());
        while (placed.size() < need.holders().size() + need.count() && !candidates.isEmpty()) {
            Node best = Collections.min(candidates, Comparator.comparingInt(node -> cost(node, placed, wish)));
            candidates.remove(best);
            placed.add(best);
        }
        return List.copyOf(placed.subList(need.holders().size(), placed.size()));
    }

    /** The replica to give up: one on a rack that has others, and of those the one with the least room. */
    public static Node leastUseful(List<Node> holders) {
        return Collections.min(
                holders,
                Comparator.<Node, Boolean>comparing(node -> !staysSpreadWithout(node, holders))
                        .thenComparingLong(node -> node.space().remaining()));
    }

    /** Whether the other holders are still on two racks, if all of them were. */
    public static boolean staysSpreadWithout(Node leaver, List<Node> holders) {
        List<Node> others =
                holders.stream().filter(node -> !node.equals(leaver)).toList();
        return DataNodes.racksOf(others) >= Math.min(Math.min(2, others.size()), DataNodes.racksOf(holders));
    }

    private static int cost(Node node, List<Node> placed, Wish wish) {
        if (!wish.favored().isEmpty() && !Collections.disjoint(wish.favored(), DataNodes.namesOf(node.id()))) {
            return -1;
        }
        if (placed.isEmpty()) {
            return wish.nearIp().filter(node.id().ipAddress()::equals).isPresent() ? 0 : 1;
        }
        if (placed.size() == 2 && !placed.get(0).rack().equals(placed.get(1).rack())) {
            return node.rack().equals(placed.get(1).rack()) ? 0 : 1;
        }
        int onItsRack = 0;
        for (Node other : placed) {
            onItsRack += other.rack().equals(node.rack()) ? 1 : 0;
        }
        return onItsRack;
    }
}
