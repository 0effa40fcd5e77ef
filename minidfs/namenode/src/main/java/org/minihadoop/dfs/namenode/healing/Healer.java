package org.minihadoop.dfs.namenode.healing;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.namenode.blocks.BlockSet;
import org.minihadoop.dfs.namenode.blocks.Replicas;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.Space;

/** Looks again at each block whose replicas have changed, and treats the worst off first. It works in short steps. */
public final class Healer {
    private static final int BLOCKS_PER_STEP = 1000;
    private static final long SURVEY_DONE = -1;

    /** What decides whether a node can send or take a copy. Room counts by its order of magnitude. */
    private record Prospect(Node node, boolean isInService, int roomBits) {}

    private final Tree tree;
    private final DataNodes nodes;
    private final Replicas replicas;
    private final Treatment treatment;
    private final Copies copies;
    private final Map<Ailment, BlockSet> waiting = new EnumMap<>(Ailment.class);
    private final BlockSet untreatable = new BlockSet();
    private final BlockSet underReplicated = new BlockSet();
    private final BlockSet missing = new BlockSet();
    private final BlockSet missingSoleReplica = new BlockSet();
    private List<Prospect> prospects = List.of();
    private boolean hasSeveralRacks;
    private long surveyFromId;
    private boolean mayHaveWork;

    public Healer(Tree tree, DataNodes nodes, Replicas replicas, Treatment treatment) {
        this.tree = tree;
        this.nodes = nodes;
        this.replicas = replicas;
        this.treatment = treatment;
        this.copies = treatment.copies();
        for (Ailment ailment : Ailment.values()) {
            waiting.put(ailment, new BlockSet());
        }
    }

    /** Whether some block has yet to be looked at, so that the counts are behind. */
    public boolean isExamining() {
        return surveyFromId != SURVEY_DONE || !replicas.changed().isEmpty();
    }

    public BlockSet missing() {
        return missing;
    }

    public FsStats stats(Space space) {
        return new FsStats(
                space,
                underReplicated.size(),
                replicas.blocksWithCorruptReplicas(),
                missing.size(),
                missingSoleReplica.size(),
                replicas.removals().count());
    }

    /** Examines some blocks or, with none left to examine, treats some. Returns whether there is more to do at once. */
    public boolean step(boolean mayTreat) {
        if (surveyFromId != SURVEY_DONE) {
            survey();
        } else if (!replicas.changed().isEmpty()) {
            for (long blockId : replicas.changed().first(BLOCKS_PER_STEP)) {
                examine(blockId, tree.block(blockId));
            }
        }
        if (mayTreat && mayHaveWork && !isExamining()) {
            mayHaveWork = treatWaiting();
        }
        return isExamining() || (mayTreat && mayHaveWork);
    }

    public void onEvent(Node node, ReplicaEvent event) {
        if (event instanceof ReplicaEvent.CopyFailed) {
            copies.onFailed(event.blockId());
            mayHaveWork = true;
        } else if (event instanceof ReplicaEvent.Stored && copies.onStored(node, event.blockId())) {
            replicas.changed().add(event.blockId());
            mayHaveWork = true;
        }
    }

    public void onSessionEnded(Node node) {
        copies.onSessionEnded(node);
    }

    /** Called on every tick, and whenever a node has come, gone or changed its state. */
    public void reviewNodes() {
        copies.expireInto(replicas.changed());
        mayHaveWork = true;
        List<Prospect> now = nodes.all().stream()
                .filter(Node::isFresh)
                .map(node -> new Prospect(
                        node,
                        node.isInService(),
                        Long.numberOfLeadingZeros(node.space().remaining())))
                .toList();
        if (!now.equals(prospects)) {
            prospects = now;
            untreatable.moveAllTo(replicas.changed());
        }
        boolean hadSeveralRacks = hasSeveralRacks;
        hasSeveralRacks = DataNodes.racksOf(
                        nodes.live().stream().filter(Node::isInService).toList())
                > 1;
        if (hasSeveralRacks && !hadSeveralRacks) {
            surveyFromId = 0;
        }
    }

    /** Whether every block that the node holds has enough replicas elsewhere. */
    public boolean canSpare(Node node, int enoughReplicas) {
        return !isExamining()
                && (node.isLive() || missing.isEmpty())
                && underReplicated.stream()
                        .mapToObj(replicas.good()::holders)
                        .allMatch(holders -> !holders.contains(node)
                                || holders.stream().filter(Node::isInService).count() >= enoughReplicas);
    }

    /** Whether a block is being copied or is still to be looked at or treated. */
    boolean isBusyWith(long blockId) {
        return copies.isUnderWay(blockId)
                || replicas.changed().contains(blockId)
                || waiting.values().stream().anyMatch(blocks -> blocks.contains(blockId));
    }

    /** After a start, only a pass over the store finds the blocks that no node has reported. */
    private void survey() {
        List<StoredBlock> blocks = tree.blocksFrom(surveyFromId, BLOCKS_PER_STEP);
        for (StoredBlock block : blocks) {
            // A scan misses the batch in hand, and every block that the batch has touched is marked as changed.
            if (!replicas.changed().contains(block.id())) {
                examine(block.id(), Optional.of(block));
            }
        }
        surveyFromId = blocks.size() < BLOCKS_PER_STEP
                ? SURVEY_DONE
                : blocks.get(blocks.size() - 1).id() + 1;
    }

    private void examine(long blockId, Optional<StoredBlock> stored) {
        Optional<BlockHealth> health = healthOf(stored);
        boolean isMissing = health.filter(BlockHealth::isMissing).isPresent();
        replicas.changed().remove(blockId);
        untreatable.remove(blockId);
        missing.set(blockId, isMissing);
        missingSoleReplica.set(blockId, isMissing && stored.orElseThrow().replication() == 1);
        underReplicated.set(
                blockId,
                !isMissing && health.filter(block -> block.shortfall() > 0).isPresent());
        boolean isLeftAlone = copies.isUnderWay(blockId) || copies.hasJustFailed(blockId);
        Ailment ailment = isLeftAlone
                ? null
                : health.flatMap(block -> block.ailment(hasSeveralRacks)).orElse(null);
        waiting.forEach((kind, blocks) -> blocks.set(blockId, kind == ailment));
        mayHaveWork |= ailment != null;
    }

    /** Returns whether it dealt with any block, in which case there may be more. */
    private boolean treatWaiting() {
        boolean dealtWithAny = false;
        for (Map.Entry<Ailment, BlockSet> queue : waiting.entrySet()) {
            Ailment ailment = queue.getKey();
            for (long blockId : queue.getValue().first(BLOCKS_PER_STEP)) {
                if (ailment.needsCopy() && waitsForSender(blockId)) {
                    continue;
                }
                dealtWithAny = true;
                queue.getValue().remove(blockId);
                boolean isTreated = healthOf(tree.block(blockId))
                        .filter(health -> !health.isMissing() && treatment.treat(health, ailment))
                        .isPresent();
                untreatable.set(blockId, !isTreated);
            }
            if (dealtWithAny && !queue.getValue().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean waitsForSender(long blockId) {
        List<Node> holders = replicas.good().holders(blockId);
        return holders.stream().noneMatch(copies::canSend) && holders.stream().anyMatch(Node::isFresh);
    }

    private Optional<BlockHealth> healthOf(Optional<StoredBlock> stored) {
        return stored.filter(block -> !block.isOpen()).map(block -> BlockHealth.of(block, replicas));
    }
}
