package org.minihadoop.dfs.namenode.operations;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.blocks.Removals;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.DfsProtocols;

/** Chooses the nodes that a block is written to, and records a writer's changes to them. */
public final class Pipelines {
    private final Tree tree;
    private final DataNodes nodes;
    private final Placement placement;
    private final Removals removals;
    private final BooleanSupplier expectsMoreNodes;

    public Pipelines(
            Tree tree, DataNodes nodes, Placement placement, Removals removals, BooleanSupplier expectsMoreNodes) {
        this.tree = tree;
        this.nodes = nodes;
        this.placement = placement;
        this.removals = removals;
        this.expectsMoreNodes = expectsMoreNodes;
    }

    /** The nodes to add to a pipeline that has lost some; none if the cluster has no others. */
    public Decision<Pipeline> replacements(Claim claim, List<String> survivors, Set<String> excluded, int count)
            throws ClusterException {
        Inode inode = claim.verify(tree);
        StoredBlock block = tree.lastBlock(inode)
                .filter(StoredBlock::isOpen)
                .orElseThrow(() -> notOpen(claim.path().toString()));
        Predicate<Node> isExcluded =
                node -> excluded.contains(node.id().uuid()) || removals.isPending(node, block.id());
        Placement.Need need = new Placement.Need(
                Math.min(count, nodes.all().size()), inode.file().blockSize(), nodes.live(survivors), isExcluded);
        return Decision.unchanged(new Pipeline(block, placement.choose(need, Placement.Wish.NONE)));
    }

    /** Answers with the block under a new stamp, which takes effect only through {@link #update}. */
    public Decision<Pipeline> newStamp(User user, String holder, Block known) throws ClusterException {
        StoredBlock block = openBlock(known.id());
        fileOf(block, user, holder);
        // The lease does not tell a stream that was ousted from a later one of the same client.
        if (known.generationStamp() < block.stamp()) {
            throw notOpen(known.toString());
        }
        long stamp = tree.counter(Counter.NEXT_STAMP);
        return Decision.of(
                new Pipeline(block.open(stamp, block.length()), List.of()), List.of(new Edit.IssueStamp(stamp)));
    }

    /** Repeating this changes nothing, and a stamp cannot go back, so a late retry is harmless. */
    public Decision<Boolean> update(User user, String holder, Block updated, List<String> pipeline)
            throws ClusterException {
        StoredBlock before = openBlock(updated.id());
        Inode inode = fileOf(before, user, holder);
        long stamp = updated.generationStamp();
        if (stamp < before.stamp()
                || stamp >= tree.counter(Counter.NEXT_STAMP)
                || updated.length() < before.length()
                || pipeline.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "Cannot change " + before + " of " + before.length() + " bytes to " + updated + " of "
                            + updated.length() + " bytes on " + pipeline.size() + " nodes.");
        }
        StoredBlock after = before.open(stamp, Limits.checkBlockLength(updated.length()));
        FileContents file = inode.file()
                .withBlocks(inode.file().blockCount(), after.end())
                .leasedTo(holder, Optional.of(OpenBlock.writtenTo(after, pipeline)));
        return Decision.of(true, List.of(new Edit.PutBlock(after), new Edit.SetFile(inode.id(), file)));
    }

    /** The live nodes of a file's open block. */
    public List<Node> nodesOf(Inode file) {
        return nodes.live(file.file().openBlock().map(OpenBlock::pipeline).orElse(List.of()));
    }

    /**
     * Answers a repeated request for a block with those of its nodes that are live, and records that they are now its
     * pipeline: a recovery takes every node of a pipeline to have been sent the block.
     */
    Decision<Pipeline> offerAgain(Claim claim, Inode inode, StoredBlock block) throws ClusterException {
        List<Node> live = nodesOf(inode);
        if (live.isEmpty()) {
            if (expectsMoreNodes.getAsBoolean()) {
                return Decision.notYet();
            }
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "Cannot add a block to " + claim.path() + ": every DataNode that was chosen for it is down. "
                            + "Write the file again.");
        }
        OpenBlock offered = OpenBlock.writtenTo(block, DataNodes.uuidsOf(live));
        return Decision.of(
                new Pipeline(block, live),
                List.of(new Edit.SetFile(inode.id(), inode.file().leasedTo(claim.holder(), Optional.of(offered)))));
    }

    /** None if there is none yet, but the NameNode has only just started. */
    List<Node> choose(Claim claim, FileContents file, BlockRequest request) throws ClusterException {
        Placement.Need need = new Placement.Need(
                file.replication(),
                file.blockSize(),
                List.of(),
                node -> request.excluded().contains(node.id().uuid()));
        List<Node> chosen = placement.choose(need, request.wish());
        if (!chosen.isEmpty()
                || (expectsMoreNodes.getAsBoolean() && nodes.all().stream().noneMatch(Node::isFresh))) {
            return chosen;
        }
        List<Node> live = nodes.live();
        String cause = live.isEmpty()
                ? "no DataNode is running. Start one; 'scripts/cluster status' shows which are down."
                : live.stream().filter(node -> node.canTake(file.blockSize())).count() + " of " + live.size()
                        + " live DataNodes are in service with room for a block of " + file.blockSize()
                        + " bytes, and the client could not write to "
                        + request.excluded().size()
                        + ". Delete files or add a DataNode; 'hdfs dfsadmin -report' shows the space on each.";
        throw new ClusterException(ErrorCode.NOT_ENOUGH_SPACE, "Cannot add a block to " + claim.path() + ": " + cause);
    }

    private StoredBlock openBlock(long blockId) throws ClusterException {
        return tree.block(blockId).filter(StoredBlock::isOpen).orElseThrow(() -> notOpen("blk_" + blockId));
    }

    private Inode fileOf(StoredBlock block, User user, String holder) throws ClusterException {
        long fileId = block.position().fileId();
        Claim claim = new Claim(user, DfsProtocols.FILES_BY_ID.child(Long.toString(fileId)), fileId, holder);
        return claim.verify(tree);
    }

    private static ClusterException notOpen(String what) {
        return new ClusterException(
                ErrorCode.LEASE_EXPIRED,
                what + " is no longer being written: its file was closed, deleted, or recovered for another client.");
    }
}
