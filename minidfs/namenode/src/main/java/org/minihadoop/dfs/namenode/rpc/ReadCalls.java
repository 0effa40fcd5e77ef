package org.minihadoop.dfs.namenode.rpc;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.minihadoop.dfs.namenode.rpc.Calls.path;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.service.BlockLocator;
import org.minihadoop.dfs.namenode.service.Reads;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.ListingPage;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.dfs.wire.BlockLocationsReplyProto;
import org.minihadoop.dfs.wire.BlockLocationsRequestProto;
import org.minihadoop.dfs.wire.CheckAccessRequestProto;
import org.minihadoop.dfs.wire.GetXAttrsRequestProto;
import org.minihadoop.dfs.wire.ListingReplyProto;
import org.minihadoop.dfs.wire.ListingRequestProto;
import org.minihadoop.dfs.wire.LocatedStatusRequestProto;
import org.minihadoop.dfs.wire.PathRequestProto;
import org.minihadoop.dfs.wire.QuotaUsageReplyProto;
import org.minihadoop.dfs.wire.XAttrProto;
import org.minihadoop.dfs.wire.XAttrsReplyProto;

/** Adapts {@link Reads}. */
final class ReadCalls {
    private final Reads reads;

    ReadCalls(Reads reads) {
        this.reads = reads;
    }

    void addTo(Calls calls) {
        Parser<PathRequestProto> onePath = PathRequestProto.parser();
        calls.now("getFileInfo", onePath, this::status)
                .now("getFileLinkInfo", onePath, this::status)
                .now("getLocatedFileInfo", LocatedStatusRequestProto.parser(), this::locatedStatus)
                .now("getListing", ListingRequestProto.parser(), this::list)
                .later("getBlockLocations", BlockLocationsRequestProto.parser(), this::blockLocations)
                .later(
                        "getContentSummary",
                        onePath,
                        (who, request) ->
                                reads.summary(who, path(request.getPath())).thenApply(StatusProtos::toProto))
                .later("getQuotaUsage", onePath, this::quotaUsage)
                .yesOrNo(
                        "isFileClosed",
                        onePath,
                        (who, request) -> completedFuture(reads.isClosed(who, path(request.getPath()))))
                .now(
                        "getPreferredBlockSize",
                        onePath,
                        (who, request) -> Calls.number(reads.blockSize(who, path(request.getPath()))))
                .now("checkAccess", CheckAccessRequestProto.parser(), this::checkAccess)
                .now("getXAttrs", GetXAttrsRequestProto.parser(), this::getXAttrs)
                .now("listXAttrs", onePath, this::listXAttrs);
    }

    private MessageLite status(Requester who, PathRequestProto request) throws IOException {
        return Calls.status(reads.status(who, path(request.getPath())).map(LocatedStatus::withoutBlocks));
    }

    private MessageLite locatedStatus(Requester who, LocatedStatusRequestProto request) throws IOException {
        return Calls.status(reads.locatedStatus(who, path(request.getPath()), request.getWithTokens()));
    }

    private MessageLite list(Requester who, ListingRequestProto request) throws IOException {
        FsPath listed = path(request.getPath());
        Optional<ListingPage> page =
                reads.list(who, listed, request.getAfterName().toStringUtf8(), request.getWithBlocks());
        if (page.isEmpty()) {
            return ListingReplyProto.getDefaultInstance();
        }
        return request.getWithBlocks()
                ? ListingReplyProto.newBuilder()
                        .setPage(StatusProtos.toProto(listed, page.get()))
                        .build()
                : ListingEncoder.encode(listed, page.get());
    }

    private CompletableFuture<MessageLite> blockLocations(Requester who, BlockLocationsRequestProto request)
            throws IOException {
        return reads.blockLocations(
                        who, path(request.getPath()), new BlockLocator.Range(request.getOffset(), request.getLength()))
                .thenApply(blocks -> BlockLocationsReplyProto.newBuilder()
                        .setBlocks(BlockProtos.toProto(blocks))
                        .build());
    }

    private CompletableFuture<MessageLite> quotaUsage(Requester who, PathRequestProto request) throws IOException {
        return reads.summary(who, path(request.getPath()))
                .thenApply(summary -> QuotaUsageReplyProto.newBuilder()
                        .setUsage(QuotaUsageReplyProto.Usage.newBuilder()
                                .setNameCount(summary.fileCount() + summary.directoryCount())
                                .setNameQuota(summary.quota().names())
                                .setSpaceConsumed(summary.spaceConsumed())
                                .setSpaceQuota(summary.quota().bytes()))
                        .build());
    }

    private MessageLite checkAccess(Requester who, CheckAccessRequestProto request) throws IOException {
        reads.checkAccess(who, path(request.getPath()), request.getAccess());
        return Calls.NOTHING;
    }

    private MessageLite getXAttrs(Requester who, GetXAttrsRequestProto request) throws IOException {
        List<XAttr.Name> names = request.getNamesList().stream()
                .map(name -> StatusProtos.fromProto(name).name())
                .toList();
        return xattrs(reads.xattrs(who, path(request.getPath()), names).stream().map(StatusProtos::toProto));
    }

    private MessageLite listXAttrs(Requester who, PathRequestProto request) throws IOException {
        return xattrs(reads.xattrs(who, path(request.getPath()), List.of()).stream()
                .map(XAttr::name)
                .map(StatusProtos::toProto));
    }

    private static MessageLite xattrs(Stream<XAttrProto> attributes) {
        return XAttrsReplyProto.newBuilder()
                .addAllAttributes(attributes.toList())
                .build();
    }
}
