package org.minihadoop.dfs.namenode.leases;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.namenode.blocks.OpenReplicas;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Lease;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.CommandSink;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.protocol.FsPath;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Closes the files whose leases the NameNode has taken, or should. */
public final class Recoveries {
    private static final Logger LOG = LoggerFactory.getLogger(Recoveries.class);

    private final Tree tree;
    private final Leases leases;
    private final DataNodes nodes;
    private final OpenReplicas openReplicas;
    private final CommandSink commands;
    private final Clock clock;
    private final Map<Long, BlockRecovery> byBlock = new HashMap<>();
    private long leastUntriedStamp;

    public Recoveries(
            Tree tree, Leases leases, DataNodes nodes, OpenReplicas openReplicas, CommandSink commands, Clock clock) {
        this.tree = tree;
        this.leases = leases;
        this.nodes = nodes;
        this.openReplicas = openReplicas;
        this.commands = commands;
        this.clock = clock;
        this.leastUntriedStamp = Math.max(1, tree.counter(Counter.NEXT_STAMP));
    }

    /** The edits that take an open file from its writer. With no open block, they close it there and then. */
    public List<Edit> takeOver(Inode inode) {
        Optional<OpenBlock> open = inode.file().openBlock();
        if (open.isEmpty()) {
            return Closing.close(inode, Optional.empty(), clock.millis());
        }
        long stamp = tree.counter(Counter.NEXT_STAMP);
        FileContents taken =
                inode.file().leasedTo(Lease.NAMENODE, Optional.of(open.get().recoveredUnder(stamp)));
        return List.of(new Edit.IssueStamp(stamp), new Edit.SetFile(inode.id(), taken));
    }

    /** Starts an attempt if the block has just been given a recovery stamp, and returns whether it has. */
    public boolean onOpenBlock(OpenBlock open) {
        boolean isNew = open.recoveryStamp() >= leastUntriedStamp;
        if (isNew) {
            leastUntriedStamp = open.recoveryStamp() + 1;
            byBlock.put(open.id(), new BlockRecovery(tree.block(open.id()).orElseThrow(), open, commands));
        }
        return isNew;
    }

    public void onBlockDropped(long blockId) {
        byBlock.remove(blockId);
    }

    public void onEvent(Node node, ReplicaEvent event) {
        BlockRecovery recovery = byBlock.get(event.blockId());
        if (recovery != null) {
            recovery.onEvent(node, event);
        }
    }

    public void takeOverExpired(Consumer<List<Edit>> journal) {
        for (long fileId : leases.filesPastHardLimit()) {
            LOG.info("Closing {}, whose writer has been silent past the hard limit.", describe(fileId));
            journal.accept(takeOver(tree.get(fileId)));
        }
    }

    /** Moves each recovery on as far as the nodes' answers allow. */
    public void step(boolean expectsMoreNodes, Consumer<List<Edit>> journal) {
        for (long fileId : leases.filesInRecovery()) {
            Inode inode = tree.get(fileId);
            OpenBlock open = inode.file().openBlock().orElseThrow();
            BlockRecovery recovery = byBlock.get(open.id());
            BlockRecovery.Outcome outcome = recovery == null
                    ? BlockRecovery.Unsettled.TIMED_OUT
                    : recovery.step(rollFor(open, expectsMoreNodes), clock.nanos());
            if (outcome instanceof BlockRecovery.Settled settled) {
                StoredBlock sealed = tree.block(open.id()).orElseThrow().sealed(settled.stamp(), settled.length());
                LOG.info("Recovered {} at {} bytes.", describe(fileId), sealed.end());
                byBlock.remove(open.id());
                journal.accept(Closing.close(inode, Optional.of(sealed), clock.millis()));
            } else if (outcome == BlockRecovery.Unsettled.TIMED_OUT) {
                journal.accept(takeOver(inode));
            }
        }
    }

    private BlockRecovery.Roll rollFor(OpenBlock open, boolean expectsMoreNodes) {
        Set<Node> candidates = new LinkedHashSet<>(nodes.live(open.pipeline()));
        int absent = open.pipeline().size() - candidates.size();
        candidates.addAll(openReplicas.nodesOf(open.id()));
        return new BlockRecovery.Roll(candidates, absent, expectsMoreNodes);
    }

    private String describe(long fileId) {
        return tree.pathOf(fileId).map(FsPath::toString).orElse("a deleted file");
    }
}
