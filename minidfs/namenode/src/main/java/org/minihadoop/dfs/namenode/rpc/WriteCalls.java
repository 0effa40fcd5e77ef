package org.minihadoop.dfs.namenode.rpc;

import static org.minihadoop.dfs.namenode.rpc.Calls.path;

import com.google.protobuf.MessageLite;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.namenode.operations.BlockRequest;
import org.minihadoop.dfs.namenode.operations.Claim;
import org.minihadoop.dfs.namenode.operations.NewFile;
import org.minihadoop.dfs.namenode.service.Writes;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.DataNodeProtos;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.protocol.WriteFlags;
import org.minihadoop.dfs.wire.AbandonBlockRequestProto;
import org.minihadoop.dfs.wire.AddBlockRequestProto;
import org.minihadoop.dfs.wire.AdditionalNodeRequestProto;
import org.minihadoop.dfs.wire.AppendReplyProto;
import org.minihadoop.dfs.wire.AppendRequestProto;
import org.minihadoop.dfs.wire.BadBlocksRequestProto;
import org.minihadoop.dfs.wire.CompleteRequestProto;
import org.minihadoop.dfs.wire.CreateRequestProto;
import org.minihadoop.dfs.wire.DataNodeIdProto;
import org.minihadoop.dfs.wire.DataNodeInfoProto;
import org.minihadoop.dfs.wire.FsyncRequestProto;
import org.minihadoop.dfs.wire.LocatedBlockReplyProto;
import org.minihadoop.dfs.wire.NewStampRequestProto;
import org.minihadoop.dfs.wire.RecoverLeaseRequestProto;
import org.minihadoop.dfs.wire.RenewLeaseRequestProto;
import org.minihadoop.dfs.wire.TruncateRequestProto;
import org.minihadoop.dfs.wire.UpdatePipelineRequestProto;

/** Adapts {@link Writes}. */
final class WriteCalls {
    private final Writes writes;

    WriteCalls(Writes writes) {
        this.writes = writes;
    }

    void addTo(Calls calls) {
        calls.later("create", CreateRequestProto.parser(), this::create)
                .later("append", AppendRequestProto.parser(), this::append)
                .later("addBlock", AddBlockRequestProto.parser(), this::addBlock)
                .done("abandonBlock", AbandonBlockRequestProto.parser(), this::abandonBlock)
                .later("getAdditionalDatanode", AdditionalNodeRequestProto.parser(), this::replaceNodes)
                .later("updateBlockForPipeline", NewStampRequestProto.parser(), this::newStamp)
                .done("updatePipeline", UpdatePipelineRequestProto.parser(), this::updatePipeline)
                .done("fsync", FsyncRequestProto.parser(), this::fsync)
                .yesOrNo("complete", CompleteRequestProto.parser(), this::complete)
                .yesOrNo("truncate", TruncateRequestProto.parser(), this::truncate)
                .yesOrNo(
                        "recoverLease",
                        RecoverLeaseRequestProto.parser(),
                        (who, request) -> writes.recoverLease(who, path(request.getPath())))
                .done(
                        "renewLease",
                        RenewLeaseRequestProto.parser(),
                        (who, request) -> writes.renewLease(who, request.getClientName()))
                .done("reportBadBlocks", BadBlocksRequestProto.parser(), this::reportCorrupt);
    }

    private CompletableFuture<MessageLite> create(Requester who, CreateRequestProto request) throws IOException {
        if (!request.getErasureCodingPolicy().isEmpty()) {
            throw Calls.unsupported("erasure coding");
        }
        if (!request.getStoragePolicy().isEmpty()) {
            throw Calls.unsupported("storage policies");
        }
        Set<NewFile.Option> options = new HashSet<>();
        if ((request.getFlags() & WriteFlags.CREATE) != 0) {
            options.add(NewFile.Option.CREATE);
        }
        if ((request.getFlags() & WriteFlags.OVERWRITE) != 0) {
            options.add(NewFile.Option.OVERWRITE);
        }
        if (request.getCreateParents()) {
            options.add(NewFile.Option.CREATE_PARENTS);
        }
        NewFile file = new NewFile(
                path(request.getPath()),
                StatusProtos.fromProto(request.getMode()),
                request.getReplication(),
                request.getBlockSize(),
                options);
        return writes.create(who, file, request.getClientName())
                .thenApply(status -> Calls.status(Optional.of(LocatedStatus.withoutBlocks(status))));
    }

    private CompletableFuture<MessageLite> append(Requester who, AppendRequestProto request) throws IOException {
        boolean inNewBlock = (request.getFlags() & WriteFlags.NEW_BLOCK) != 0;
        return writes.append(who, path(request.getPath()), request.getClientName(), inNewBlock)
                .thenApply(reopened -> {
                    AppendReplyProto.Builder reply = AppendReplyProto.newBuilder()
                            .setStatus(StatusProtos.toProto(LocatedStatus.withoutBlocks(reopened.status())));
                    reopened.lastBlock().ifPresent(block -> reply.setLastBlock(BlockProtos.toProto(block)));
                    return reply.build();
                });
    }

    private CompletableFuture<MessageLite> addBlock(Requester who, AddBlockRequestProto request) throws IOException {
        // Both of the flags say that the writer's own machine is not to be preferred.
        Optional<String> nearIp = request.getFlagsCount() == 0 ? Optional.of(who.ipAddress()) : Optional.empty();
        BlockRequest wanted = new BlockRequest(
                request.hasPrevious() ? Optional.of(BlockProtos.fromProto(request.getPrevious())) : Optional.empty(),
                uuids(request.getExcludedList()),
                new Placement.Wish(request.getFavoredNodesList(), nearIp));
        return located(writes.addBlock(
                who, claim(who, request.getPath(), request.getFileId(), request.getClientName()), wanted));
    }

    private CompletableFuture<?> abandonBlock(Requester who, AbandonBlockRequestProto request) throws IOException {
        return writes.abandonBlock(
                claim(who, request.getPath(), request.getFileId(), request.getClientName()),
                request.getBlock().getId());
    }

    private CompletableFuture<MessageLite> replaceNodes(Requester who, AdditionalNodeRequestProto request)
            throws IOException {
        List<ReplicaLocation> survivors = request.getSurvivorsList().stream()
                .map(node -> ReplicaLocation.on(DataNodeProtos.fromProto(node.getId()), node.getRack()))
                .toList();
        LocatedBlock surviving =
                new LocatedBlock(BlockProtos.fromProto(request.getBlock()), 0, survivors, false, Token.EMPTY);
        Claim claim = claim(who, request.getPath(), request.getFileId(), request.getClientName());
        return located(
                writes.replaceNodes(who, claim, surviving, uuids(request.getExcludedList()), request.getCount()));
    }

    private CompletableFuture<MessageLite> newStamp(Requester who, NewStampRequestProto request) {
        return located(writes.newStamp(who, request.getClientName(), BlockProtos.fromProto(request.getBlock())));
    }

    private CompletableFuture<?> updatePipeline(Requester who, UpdatePipelineRequestProto request) {
        List<String> uuids =
                request.getNodesList().stream().map(DataNodeIdProto::getUuid).toList();
        return writes.updatePipeline(who, request.getClientName(), BlockProtos.fromProto(request.getNewBlock()), uuids);
    }

    private CompletableFuture<?> fsync(Requester who, FsyncRequestProto request) throws IOException {
        return writes.fsync(
                claim(who, request.getPath(), request.getFileId(), request.getClientName()),
                request.getLastBlockLength());
    }

    private CompletableFuture<Boolean> complete(Requester who, CompleteRequestProto request) throws IOException {
        return writes.complete(
                claim(who, request.getPath(), request.getFileId(), request.getClientName()),
                request.hasLastBlock() ? Optional.of(BlockProtos.fromProto(request.getLastBlock())) : Optional.empty());
    }

    private CompletableFuture<Boolean> truncate(Requester who, TruncateRequestProto request) throws IOException {
        return writes.truncate(who, path(request.getPath()), request.getLength(), request.getClientName());
    }

    private CompletableFuture<?> reportCorrupt(Requester who, BadBlocksRequestProto request) {
        return writes.reportCorrupt(
                who,
                request.getBlocksList().stream().map(BlockProtos::fromProto).toList());
    }

    private static Claim claim(Requester who, String path, long fileId, String clientName) throws IOException {
        return new Claim(who.user(), path(path), fileId, who.leaseHolder(clientName));
    }

    private static Set<String> uuids(List<DataNodeInfoProto> nodes) {
        return nodes.stream().map(node -> node.getId().getUuid()).collect(Collectors.toSet());
    }

    private static CompletableFuture<MessageLite> located(CompletableFuture<LocatedBlock> block) {
        return block.thenApply(found -> LocatedBlockReplyProto.newBuilder()
                .setBlock(BlockProtos.toProto(found))
                .build());
    }
}
