package org.minihadoop.dfs.namenode.leases;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.CommandSink;
import org.minihadoop.dfs.namenode.nodes.Node;

/**
 * One attempt to settle an open block whose writer has gone. It freezes the replicas, chooses a length that keeps every
 * acknowledged byte, and has the replicas cut to that length under a new stamp.
 */
final class BlockRecovery {
    /** How long the other nodes are waited for once one has answered. Those left out are healed later. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    sealed interface Outcome {}

    enum Unsettled implements Outcome {
        WAITING,
        /** Only an attempt with a new stamp can tell late answers to this one from its own. */
        TIMED_OUT
    }

    record Settled(long stamp, long length) implements Outcome {}

    /**
     * The nodes, as they are at one step.
     *
     * @param candidates the live nodes that may have a replica
     * @param absent how many nodes of the pipeline are dead, or have not registered since the NameNode started
     * @param expectsMore whether the NameNode started so lately that absent nodes are likely to come
     */
    record Roll(Set<Node> candidates, int absent, boolean expectsMore) {}

    private final StoredBlock block;
    private final OpenBlock open;
    private final CommandSink commands;
    private final Set<Node> awaited = new LinkedHashSet<>();
    private final Map<Node, Optional<ReplicaReport>> frozen = new LinkedHashMap<>();
    /** Nodes of the pipeline that found no replica, but could not look in a directory that has failed. */
    private final Set<Node> unsure = new HashSet<>();

    private @Nullable Settled chosen;
    private boolean isStoredSomewhere;
    private long askedNanos;

    BlockRecovery(StoredBlock block, OpenBlock open, CommandSink commands) {
        this.block = block;
        this.open = open;
        this.commands = commands;
    }

    void onEvent(Node node, ReplicaEvent event) {
        if (chosen == null
                && event instanceof ReplicaEvent.Frozen answer
                && answer.recoveryStamp() == open.recoveryStamp()) {
            awaited.remove(node);
            frozen.put(node, answer.replica());
            if (answer.replica().isEmpty() && node.hasFailedDirectory() && isInPipeline(node)) {
                unsure.add(node);
            }
        } else if (event instanceof ReplicaEvent.Stored stored
                && stored.replica().stamp() == open.recoveryStamp()) {
            isStoredSomewhere |= awaited.remove(node);
        }
    }

    Outcome step(Roll roll, long nowNanos) {
        Settled settled = chosen;
        if (settled != null) {
            return isStoredSomewhere && hasWaitedEnough(nowNanos) ? settled : unsettled(nowNanos);
        }
        for (Node node : roll.candidates()) {
            if (!frozen.containsKey(node) && awaited.add(node)) {
                commands.send(node, new DataNodeCommand.Freeze(block.id(), open.recoveryStamp()));
                askedNanos = nowNanos;
            }
        }
        awaited.retainAll(roll.candidates());
        return hasWaitedEnough(nowNanos) ? choose(roll, nowNanos) : unsettled(nowNanos);
    }

    private Outcome choose(Roll roll, long nowNanos) {
        List<ReplicaReport> usable = frozen.values().stream()
                .flatMap(Optional::stream)
                .filter(this::isUsable)
                .toList();
        if (usable.isEmpty()) {
            return hasNothingToWaitFor(roll) ? new Settled(block.stamp(), block.length()) : unsettled(nowNanos);
        }
        boolean mayLackBytes = usable.stream().allMatch(replica -> replica.state() == ReplicaReport.State.INTERRUPTED);
        if (mayLackBytes && (!awaited.isEmpty() || (roll.absent() > 0 && roll.expectsMore()))) {
            return unsettled(nowNanos);
        }
        Settled settled = new Settled(open.recoveryStamp(), open.isTruncated() ? block.length() : safeLength(usable));
        if (settled.length() == 0) {
            return settled;
        }
        finalizeAt(settled, nowNanos);
        return Unsettled.WAITING;
    }

    /** An acknowledged byte is on every node of the pipeline, so if most have none, none was acknowledged. */
    private boolean hasNothingToWaitFor(Roll roll) {
        int unheard = roll.absent() + awaited.size() + unsure.size();
        long emptyHanded = frozen.entrySet().stream()
                .filter(answer -> answer.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .filter(node -> isInPipeline(node) && !unsure.contains(node))
                .count();
        return unheard == 0 || (block.length() == 0 && emptyHanded > unheard);
    }

    private boolean isInPipeline(Node node) {
        return open.pipeline().contains(node.id().uuid());
    }

    private void finalizeAt(Settled settled, long nowNanos) {
        chosen = settled;
        askedNanos = nowNanos;
        awaited.clear();
        frozen.forEach((node, answer) -> {
            if (answer.filter(replica -> isUsable(replica) && replica.length() >= settled.length())
                    .isPresent()) {
                awaited.add(node);
                commands.send(node, new DataNodeCommand.Finalize(block.id(), settled.stamp(), settled.length()));
            }
        });
    }

    /**
     * A replica whose node stayed up has every acknowledged byte, so the shortest of those will do and keeps the most
     * replicas. After a node's restart its replica may have lost some, so of those only the longest will do.
     */
    private static long safeLength(List<ReplicaReport> replicas) {
        long newestStamp =
                replicas.stream().mapToLong(ReplicaReport::stamp).max().orElseThrow();
        Function<ReplicaReport.State, LongStream> lengths = state -> replicas.stream()
                .filter(replica -> replica.state() == state && replica.stamp() == newestStamp)
                .mapToLong(ReplicaReport::length);
        long unfinished = lengths.apply(ReplicaReport.State.WRITING)
                .min()
                .orElseGet(() -> replicas.stream()
                        .filter(replica -> !replica.isFinalized())
                        .mapToLong(ReplicaReport::length)
                        .max()
                        .orElse(0));
        return Math.max(
                unfinished, lengths.apply(ReplicaReport.State.FINALIZED).max().orElse(0));
    }

    private boolean isUsable(ReplicaReport replica) {
        return replica.stamp() >= block.stamp() && (!open.isTruncated() || replica.length() >= block.length());
    }

    private boolean hasWaitedEnough(long nowNanos) {
        return awaited.stream().noneMatch(Node::isFresh) || nowNanos - askedNanos >= PATIENCE.toNanos();
    }

    private Outcome unsettled(long nowNanos) {
        boolean isWorthAskingAgain = !awaited.isEmpty() || !unsure.isEmpty();
        return isWorthAskingAgain && nowNanos - askedNanos >= TIMEOUT.toNanos()
                ? Unsettled.TIMED_OUT
                : Unsettled.WAITING;
    }
}
