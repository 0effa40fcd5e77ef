package org.minihadoop.dfs.namenode.blocks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Judges each replica that a node reports against the namespace, and remembers the verdict. */
public final class Replicas {
    private static final Logger LOG = LoggerFactory.getLogger(Replicas.class);
    /** About how many rows a scan reads in the time of one get. */
    private static final long SCANNED_ROWS_PER_GET = 4;

    private final Tree tree;
    private final IssuedIds issuedIds;
    private final Removals removals;
    private final ReplicaMap good;
    private final Map<Long, Map<Node, Flaw>> flawed = new ConcurrentHashMap<>();
    private final OpenReplicas open = new OpenReplicas();
    private final BlockSet changed = new BlockSet();
    private final List<Long> droppedInThisBatch = new ArrayList<>();

    public Replicas(Tree tree, DataNodes nodes, IssuedIds issuedIds, Removals removals) {
        this.tree = tree;
        this.issuedIds = issuedIds;
        this.removals = removals;
        this.good = new ReplicaMap(nodes);
    }

    /** Any thread may read this. */
    public ReplicaMap good() {
        return good;
    }

    /** Any thread may call this. */
    public Map<Node, Flaw> flawed(long blockId) {
        return flawed.getOrDefault(blockId, Map.of());
    }

    public long blocksWithCorruptReplicas() {
        return flawed.values().stream()
                .filter(flaws -> flaws.containsValue(Flaw.CORRUPT))
                .count();
    }

    public OpenReplicas open() {
        return open;
    }

    public Removals removals() {
        return removals;
    }

    /** The blocks whose replicas or needs have changed. Whoever acts on that takes them out. */
    public BlockSet changed() {
        return changed;
    }

    public void onInventory(Node node, InventoryPage page) {
        long[] listed =
                page.replicas().stream().mapToLong(ReplicaReport::blockId).toArray();
        believedOn(node, page.firstId(), page.lastId())
                .filter(id -> Arrays.binarySearch(listed, id) < 0)
                .forEach(id -> forget(node, id));
        if (listed.length > 0 && listed[listed.length - 1] - listed[0] < SCANNED_ROWS_PER_GET * listed.length) {
            tree.prefetchBlocks(listed[0], listed[listed.length - 1]);
        }
        for (ReplicaReport replica : page.replicas()) {
            if (flawed(replica.blockId()).get(node) != Flaw.CORRUPT) {
                onReplica(node, replica);
            }
        }
    }

    public void onReplica(Node node, ReplicaReport replica) {
        long id = replica.blockId();
        if (removals.covers(node, replica)) {
            return;
        }
        Optional<StoredBlock> block = tree.block(id);
        if (block.isPresent() && block.get().isOpen()) {
            open.put(node, replica);
        } else if (block.isPresent()) {
            judge(node, replica, block.get());
        } else if (issuedIds.wasIssued(id)) {
            removals.order(node, new DataNodeCommand.Delete(id, Long.MAX_VALUE));
        } else {
            LOG.warn("Quarantining blk_{} on {}: this namespace has no record of it, so may be an old copy.", id, node);
            issuedIds.onUnknown(id);
            removals.order(node, new DataNodeCommand.Quarantine(id));
        }
    }

    public void onRemoved(Node node, long blockId) {
        removals.done(node, blockId);
        forget(node, blockId);
        changed.add(blockId);
    }

    /** A report about an earlier version of the block says nothing of this one. */
    public void onCorrupt(Node node, long blockId, long stamp) {
        boolean isCurrent = tree.block(blockId)
                .filter(block -> !block.isOpen() && block.stamp() == stamp)
                .isPresent();
        if (isCurrent && good.set(blockId, node, false)) {
            LOG.warn("The replica of blk_{} on {} is corrupt.", blockId, node);
            setFlaw(node, blockId, Optional.of(Flaw.CORRUPT));
        }
    }

    public void onNodeDead(Node node) {
        removals.forget(node);
        believedOn(node, Long.MIN_VALUE, Long.MAX_VALUE).forEach(id -> forget(node, id));
    }

    /** A reopened block stays in the map, for readers whose snapshot still shows it sealed. */
    public void onBlockPut(StoredBlock block) {
        if (block.isOpen()) {
            open.opened(block, good.holders(block.id()));
        } else {
            open.close(block.id()).forEach((node, replica) -> judge(node, replica, block));
        }
        changed.add(block.id());
    }

    public void onBlockDropped(long blockId) {
        Set<Node> holders = new LinkedHashSet<>(good.holders(blockId));
        holders.addAll(flawed(blockId).keySet());
        holders.addAll(open.close(blockId).keySet());
        holders.forEach(node -> remove(node, blockId, Long.MAX_VALUE));
        droppedInThisBatch.add(blockId);
        changed.add(blockId);
    }

    /** Only now can no new reader see the blocks that the batch dropped. */
    public void onCommitted() {
        for (long blockId : droppedInThisBatch) {
            good.holders(blockId).forEach(node -> good.set(blockId, node, false));
            flawed.remove(blockId);
        }
        droppedInThisBatch.clear();
    }

    /** Gives up one replica, good or flawed, of a block that has others. */
    public void discard(Node node, StoredBlock block) {
        boolean isStale = flawed(block.id()).get(node) == Flaw.STALE;
        remove(node, block.id(), isStale ? block.stamp() - 1 : block.stamp());
        forget(node, block.id());
    }

    private void remove(Node node, long blockId, long newestStamp) {
        removals.order(
                node,
                flawed(blockId).get(node) == Flaw.AHEAD
                        ? new DataNodeCommand.Quarantine(blockId)
                        : new DataNodeCommand.Delete(blockId, newestStamp));
    }

    private LongStream believedOn(Node node, long firstId, long lastId) {
        LongStream others = Stream.concat(flawed.keySet().stream(), open.blockIds().stream())
                .mapToLong(Long::longValue)
                .filter(id -> id >= firstId && id <= lastId);
        return LongStream.concat(good.blocksOn(node, firstId, lastId), LongStream.of(others.toArray()));
    }

    private void judge(Node node, ReplicaReport replica, StoredBlock block) {
        Optional<Flaw> flaw = Flaw.of(replica, block);
        setFlaw(node, block.id(), flaw);
        if (good.set(block.id(), node, flaw.isEmpty())) {
            changed.add(block.id());
        }
    }

    private void forget(Node node, long blockId) {
        open.remove(node, blockId);
        setFlaw(node, blockId, Optional.empty());
        if (good.set(blockId, node, false)) {
            changed.add(blockId);
        }
    }

    private void setFlaw(Node node, long blockId, Optional<Flaw> flaw) {
        if (flawed(blockId).get(node) != flaw.orElse(null)) {
            Map<Node, Flaw> flaws = new LinkedHashMap<>(flawed(blockId));
            flaws.compute(node, (same, before) -> flaw.orElse(null));
            flawed.compute(blockId, (same, before) -> flaws.isEmpty() ? null : flaws);
            changed.add(blockId);
        }
    }
}
