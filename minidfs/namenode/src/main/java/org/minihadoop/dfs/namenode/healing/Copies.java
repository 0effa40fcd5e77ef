package org.minihadoop.dfs.namenode.healing;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.namenode.blocks.BlockSet;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.CommandSink;
import org.minihadoop.dfs.namenode.nodes.Node;

/** The copies between DataNodes that are under way: one for a block, and a few from each node. */
public final class Copies {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private record Copy(Node source, Set<Node> targetsLeft, long deadlineNanos) {}

    private final CommandSink commands;
    private final Clock clock;
    private final int perSource;
    private final Map<Long, Copy> byBlock = new LinkedHashMap<>();
    private final Map<Node, Integer> bySource = new HashMap<>();
    private final BlockSet failed = new BlockSet();

    public Copies(CommandSink commands, Clock clock, int perSource) {
        this.commands = commands;
        this.clock = clock;
        this.perSource = perSource;
    }

    boolean isUnderWay(long blockId) {
        return byBlock.containsKey(blockId);
    }

    /** Trying again at once would only spin, if the target has just died. */
    boolean hasJustFailed(long blockId) {
        return failed.contains(blockId);
    }

    boolean canSend(Node node) {
        return node.isFresh() && sending(node) < perSource;
    }

    int sending(Node node) {
        return bySource.getOrDefault(node, 0);
    }

    void start(StoredBlock block, Node source, List<Node> targets) {
        byBlock.put(block.id(), new Copy(source, new HashSet<>(targets), clock.nanos() + TIMEOUT.toNanos()));
        bySource.merge(source, 1, Integer::sum);
        commands.send(
                source,
                new DataNodeCommand.Copy(
                        block.id(),
                        block.stamp(),
                        targets.stream().map(Node::id).toList()));
    }

    /** Returns whether that ended a copy. */
    boolean onStored(Node node, long blockId) {
        Copy copy = byBlock.get(blockId);
        boolean isLast = copy != null
                && copy.targetsLeft().remove(node)
                && copy.targetsLeft().isEmpty();
        if (isLast) {
            end(blockId);
        }
        return isLast;
    }

    void onFailed(long blockId) {
        end(blockId);
        failed.add(blockId);
    }

    /** Gives up the copies that are late or involve a node that is not fresh, and hands over all that have failed. */
    void expireInto(BlockSet toRetry) {
        long now = clock.nanos();
        Map.copyOf(byBlock).forEach((blockId, copy) -> {
            if (now - copy.deadlineNanos() > 0
                    || !copy.source().isFresh()
                    || !copy.targetsLeft().stream().allMatch(Node::isFresh)) {
                onFailed(blockId);
            }
        });
        failed.moveAllTo(toRetry);
    }

    /** The orders of a session that has ended may never have arrived. */
    void onSessionEnded(Node node) {
        Map.copyOf(byBlock).forEach((blockId, copy) -> {
            if (copy.source().equals(node) || copy.targetsLeft().contains(node)) {
                onFailed(blockId);
            }
        });
    }

    private void end(long blockId) {
        Copy copy = byBlock.remove(blockId);
        if (copy != null) {
            bySource.merge(copy.source(), -1, Integer::sum);
        }
    }
}
