package org.minihadoop.dfs.namenode.service;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.operations.BlockRequest;
import org.minihadoop.dfs.namenode.operations.Claim;
import org.minihadoop.dfs.namenode.operations.Decider;
import org.minihadoop.dfs.namenode.operations.NewFile;
import org.minihadoop.dfs.namenode.operations.Pipeline;
import org.minihadoop.dfs.namenode.state.BlockKeeping;
import org.minihadoop.dfs.namenode.state.Operations;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.Mode;

/** The calls that open, fill and close files. One that must wait for DataNodes is parked, so its client need not sleep. */
public final class Writes {
    /** @param lastBlock the block to go on with, or in an append to a new block the one before that */
    public record Reopened(FileStatus status, Optional<LocatedBlock> lastBlock) {}

    private final Core core;
    private final Operations operations;
    private final BlockLocator locator;

    public Writes(Core core, BlockLocator locator) {
        this.core = core;
        this.operations = core.operations();
        this.locator = locator;
    }

    public CompletableFuture<FileStatus> create(Requester requester, NewFile request, String clientName) {
        String holder = requester.leaseHolder(clientName);
        return core.changeOnce(
                requester,
                waited -> operations.creation().create(requester.user(), request, holder, waited),
                id -> stillOpen(new Claim(requester.user(), request.path(), id, holder))
                        .status(request.path()));
    }

    public CompletableFuture<Reopened> append(Requester requester, FsPath path, String clientName, boolean inNewBlock) {
        String holder = requester.leaseHolder(clientName);
        return core.changeOnce(
                requester,
                waited -> operations.resizing().append(requester.user(), path, holder, inNewBlock, waited),
                id -> {
                    Inode inode = stillOpen(new Claim(requester.user(), path, id, holder));
                    Optional<LocatedBlock> last = core.state()
                            .tree()
                            .lastBlock(inode)
                            .filter(block -> block.isOpen() || inNewBlock)
                            .map(block -> locator.forWriting(
                                    new Pipeline(block, operations.pipelines().nodesOf(inode)), requester));
                    return new Reopened(inode.status(path), last);
                });
    }

    public CompletableFuture<LocatedBlock> addBlock(Requester requester, Claim claim, BlockRequest request) {
        return located(requester, waited -> operations.blockWriting().addBlock(claim, request, waited));
    }

    public CompletableFuture<?> abandonBlock(Claim claim, long blockId) {
        return core.change(waited -> operations.blockWriting().abandonBlock(claim, blockId));
    }

    /** Answers with the survivors, and after them the new nodes. */
    public CompletableFuture<LocatedBlock> replaceNodes(
            Requester requester, Claim claim, LocatedBlock surviving, Set<String> excluded, int count) {
        List<String> survivors =
                surviving.nodes().stream().map(DataNodeId::uuid).toList();
        return located(requester, waited -> operations.pipelines().replacements(claim, survivors, excluded, count))
                .thenApply(added -> added.withBlock(surviving.block())
                        .withReplicas(Stream.concat(surviving.replicas().stream(), added.replicas().stream())
                                .toList()));
    }

    public CompletableFuture<LocatedBlock> newStamp(Requester requester, String clientName, Block block) {
        String holder = requester.leaseHolder(clientName);
        return located(requester, waited -> operations.pipelines().newStamp(requester.user(), holder, block))
                .thenApply(stamped -> stamped.withBlock(stamped.block().withLength(block.length())));
    }

    public CompletableFuture<?> updatePipeline(
            Requester requester, String clientName, Block updated, List<String> uuids) {
        String holder = requester.leaseHolder(clientName);
        return core.change(waited -> operations.pipelines().update(requester.user(), holder, updated, uuids));
    }

    public CompletableFuture<?> fsync(Claim claim, long lastBlockLength) {
        return core.change(waited -> operations.blockWriting().fsync(claim, lastBlockLength));
    }

    public CompletableFuture<Boolean> complete(Claim claim, Optional<Block> lastBlock) {
        return core.change(waited -> operations.blockWriting().complete(claim, lastBlock, waited));
    }

    /** Answers whether the file is closed again, as it is unless its DataNodes are down. */
    public CompletableFuture<Boolean> truncate(Requester requester, FsPath path, long length, String clientName) {
        String holder = requester.leaseHolder(clientName);
        return core.changeOnce(
                        requester,
                        waited -> operations.resizing().truncate(requester.user(), path, length, holder, waited),
                        id -> id)
                .thenCompose(this::awaitRecovery);
    }

    /** Answers whether the file is closed, as it is unless its DataNodes are down. */
    public CompletableFuture<Boolean> recoverLease(Requester requester, FsPath path) {
        return core.change(waited -> operations.takeover().recoverLease(requester.user(), path))
                .thenCompose(this::awaitRecovery);
    }

    public CompletableFuture<Void> renewLease(Requester requester, String clientName) {
        String holder = requester.leaseHolder(clientName);
        return core.writer().tell(() -> core.state().leases().renew(holder));
    }

    /** Each block lists the nodes whose replica failed its checksums. Only who may read a file is believed about it. */
    public CompletableFuture<Void> reportCorrupt(Requester requester, List<LocatedBlock> blocks) {
        BlockKeeping keeping = core.state().blocks();
        Tree tree = core.state().tree();
        return core.writer().tell(() -> {
            for (LocatedBlock bad : blocks) {
                Block block = bad.block();
                tree.block(block.id())
                        .flatMap(stored -> tree.find(stored.position().fileId()))
                        .filter(file -> requester.user().may(Mode.READ, file.attributes()))
                        .ifPresent(file -> keeping.nodes()
                                .live(bad.nodes().stream().map(DataNodeId::uuid).toList())
                                .forEach(node ->
                                        keeping.replicas().onCorrupt(node, block.id(), block.generationStamp())));
            }
        });
    }

    private CompletableFuture<Boolean> awaitRecovery(long fileId) {
        return core.writer().submit(waited -> operations.takeover().awaitRecovery(fileId, waited));
    }

    private CompletableFuture<LocatedBlock> located(Requester requester, Decider<Pipeline> decider) {
        return core.change(decider).thenApply(pipeline -> locator.forWriting(pipeline, requester));
    }

    /** A retry may come after the file has been deleted or recovered. */
    private Inode stillOpen(Claim claim) throws ClusterException {
        return claim.verify(core.state().tree());
    }
}
