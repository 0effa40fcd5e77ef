package org.minihadoop.dfs.namenode.operations;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.blocks.OpenReplicas;
import org.minihadoop.dfs.namenode.leases.Closing;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.OpenBlock;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.protocol.Block;

/** Gives a writer its blocks, one after another, and closes its file. */
public final class BlockWriting {
    /** Each node reports a block as it acknowledges it, so after this long one report will do. */
    private static final Duration WAIT_FOR_ALL_REPORTS = Duration.ofSeconds(1);

    private static final Duration WAIT_FOR_ONE_REPORT = Duration.ofSeconds(30);

    private final Tree tree;
    private final Limits limits;
    private final Pipelines pipelines;
    private final OpenReplicas openReplicas;
    private final Clock clock;

    public BlockWriting(Tree tree, Limits limits, Pipelines pipelines, OpenReplicas openReplicas, Clock clock) {
        this.tree = tree;
        this.limits = limits;
        this.pipelines = pipelines;
        this.openReplicas = openReplicas;
        this.clock = clock;
    }

    public Decision<Pipeline> addBlock(Claim claim, BlockRequest request, Duration waited) throws ClusterException {
        List<Inode> lineage = claim.lineage(tree);
        Inode inode = claim.verify(lineage);
        Optional<StoredBlock> last = tree.lastBlock(inode);
        if (last.isPresent() && isRetry(inode, last.get(), request.previous())) {
            return pipelines.offerAgain(claim, inode, last.get());
        }
        Optional<StoredBlock> sealed = finished(claim, last, request.previous());
        if (sealed.isPresent() && !isReported(inode, sealed.get(), waited)) {
            if (waited.compareTo(WAIT_FOR_ONE_REPORT) > 0) {
                throw new ClusterException(
                        ErrorCode.NOT_REPLICATED_YET,
                        "No DataNode has reported " + sealed.get() + " of " + claim.path() + ". See their logs.");
            }
            return Decision.notYet();
        }
        List<Edit> edits = new ArrayList<>();
        FileContents file = sealed.isPresent() ? Closing.seal(inode.file(), sealed.get(), edits) : inode.file();
        limits.checkBlockCount(file.blockCount() + 1L, claim.path());
        List<Node> nodes = pipelines.choose(claim, file, request);
        if (nodes.isEmpty()) {
            return Decision.notYet();
        }
        StoredBlock block = newBlock(inode.id(), file);
        FileContents grown = file.withBlocks(file.blockCount() + 1, file.length())
                .leasedTo(claim.holder(), Optional.of(OpenBlock.writtenTo(block, DataNodes.uuidsOf(nodes))));
        Quotas.requireRoom(lineage.subList(0, lineage.size() - 1), inode.file(), grown);
        edits.addAll(List.of(
                new Edit.IssueStamp(block.stamp()), new Edit.PutBlock(block), new Edit.SetFile(inode.id(), grown)));
        return Decision.of(new Pipeline(block, nodes), edits);
    }

    /** Answers false only if no DataNode has reported the last block after a long wait. */
    public Decision<Boolean> complete(Claim claim, Optional<Block> lastWritten, Duration waited)
            throws ClusterException {
        List<Inode> lineage = claim.lineage(tree);
        if (isClosedWith(lineage.get(lineage.size() - 1), lastWritten)) {
            return Decision.unchanged(true);
        }
        Inode inode = claim.verify(lineage);
        Optional<StoredBlock> sealed = finished(claim, tree.lastBlock(inode), lastWritten);
        if (sealed.isPresent() && !isReported(inode, sealed.get(), waited)) {
            return waited.compareTo(WAIT_FOR_ONE_REPORT) > 0 ? Decision.unchanged(false) : Decision.notYet();
        }
        return Decision.of(true, Closing.close(inode, sealed, clock.millis()));
    }

    /** Takes back a block that the writer could not start. */
    public Decision<Boolean> abandonBlock(Claim claim, long blockId) throws ClusterException {
        Inode inode = claim.verify(tree);
        Optional<StoredBlock> open = tree.lastBlock(inode).filter(last -> last.isOpen() && last.id() == blockId);
        if (open.isEmpty()) {
            return Decision.unchanged(false);
        }
        if (open.get().length() > 0) {
            throw new ClusterException(
                    ErrorCode.FAILED, "Cannot abandon " + open.get() + " of " + claim.path() + ": it holds data.");
        }
        List<Edit> edits = new ArrayList<>();
        FileContents file = Closing.seal(inode.file(), open.get(), edits);
        edits.add(new Edit.SetFile(inode.id(), file.leasedTo(claim.holder(), Optional.empty())));
        return Decision.of(true, edits);
    }

    /** Records how long the open block is by now. */
    public Decision<Boolean> fsync(Claim claim, long lastBlockLength) throws ClusterException {
        Inode inode = claim.verify(tree);
        return tree.lastBlock(inode)
                .filter(last -> last.isOpen() && last.length() < lastBlockLength)
                .map(last -> last.open(last.stamp(), Limits.checkBlockLength(lastBlockLength)))
                .map(grown -> Decision.of(
                        true,
                        List.of(
                                new Edit.PutBlock(grown),
                                new Edit.SetFile(
                                        inode.id(),
                                        inode.file().withBlocks(inode.file().blockCount(), grown.end())))))
                .orElse(Decision.unchanged(false));
    }

    private StoredBlock newBlock(long fileId, FileContents file) {
        StoredBlock.Position position = new StoredBlock.Position(fileId, file.blockCount(), file.length());
        return new StoredBlock(
                tree.counter(Counter.NEXT_BLOCK_ID),
                tree.counter(Counter.NEXT_STAMP),
                0,
                position,
                file.replication(),
                true);
    }

    /** Whether the writer has not heard of the last block, because the answer that gave it was lost. */
    private boolean isRetry(Inode inode, StoredBlock last, Optional<Block> previous) {
        int index = last.position().index();
        return last.isOpen()
                && last.length() == 0
                && (previous.isEmpty()
                        || (index > 0
                                && tree.blockAt(inode, index - 1).id()
                                        == previous.get().id()));
    }

    /** The open block, if there is one, as the writer says that it left it. */
    private static Optional<StoredBlock> finished(Claim claim, Optional<StoredBlock> last, Optional<Block> written)
            throws ClusterException {
        Optional<StoredBlock> open = last.filter(StoredBlock::isOpen);
        if (written.isEmpty()) {
            return open.map(block -> block.sealed(block.stamp(), block.length()));
        }
        Block block = written.get();
        if (last.filter(stored -> isSame(stored, block) && block.length() >= stored.length())
                .isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    block + " of " + block.length() + " bytes is not the last block of " + claim.path()
                            + ". Write the file again.");
        }
        return open.map(stored -> stored.sealed(stored.stamp(), Limits.checkBlockLength(block.length())));
    }

    private boolean isReported(Inode inode, StoredBlock sealed, Duration waited) {
        List<Node> confirming = openReplicas.confirming(sealed);
        boolean hasAll = pipelines.nodesOf(inode).stream().filter(Node::isFresh).allMatch(confirming::contains);
        return sealed.length() == 0
                || (!confirming.isEmpty() && (hasAll || waited.compareTo(WAIT_FOR_ALL_REPORTS) > 0));
    }

    /** Whether this very call has closed the file already. */
    private boolean isClosedWith(Inode inode, Optional<Block> written) {
        if (inode.isDirectory() || inode.file().lease().isPresent()) {
            return false;
        }
        Optional<StoredBlock> last = tree.lastBlock(inode);
        return written.filter(block -> block.length() > 0)
                .map(block -> last.filter(stored -> isSame(stored, block) && stored.length() == block.length())
                        .isPresent())
                .orElse(true);
    }

    private static boolean isSame(StoredBlock stored, Block block) {
        return stored.id() == block.id() && stored.stamp() == block.generationStamp();
    }
}
