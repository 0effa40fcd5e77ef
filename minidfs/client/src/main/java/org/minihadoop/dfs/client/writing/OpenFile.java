package org.minihadoop.dfs.client.writing;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.connection.Backoff;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.DataNodeProtos;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.wire.AbandonBlockRequestProto;
import org.minihadoop.dfs.wire.AddBlockRequestProto;
import org.minihadoop.dfs.wire.AdditionalNodeRequestProto;
import org.minihadoop.dfs.wire.BooleanReplyProto;
import org.minihadoop.dfs.wire.CompleteRequestProto;
import org.minihadoop.dfs.wire.FsyncRequestProto;
import org.minihadoop.dfs.wire.LocatedBlockReplyProto;
import org.minihadoop.dfs.wire.NewStampRequestProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.UpdatePipelineRequestProto;

/** The calls that the writer of one file makes to the NameNode. They wait out the NameNode's restart. */
final class OpenFile {
    private final ClusterLink link;
    private final FileStatus status;

    OpenFile(ClusterLink link, FileStatus status) {
        this.link = link;
        this.status = status;
    }

    ClusterLink link() {
        return link;
    }

    /** As it was when the file was opened. */
    FileStatus status() {
        return status;
    }

    LocatedBlock addBlock(@Nullable Block previous, Collection<ReplicaLocation> excluded) throws IOException {
        AddBlockRequestProto.Builder request = AddBlockRequestProto.newBuilder()
                .setPath(path())
                .setFileId(status.id())
                .setClientName(link.clientName());
        if (previous != null) {
            request.setPrevious(BlockProtos.toProto(previous));
        }
        for (ReplicaLocation node : excluded) {
            request.addExcluded(DataNodeProtos.toInfoProto(node));
        }
        return callForBlock("addBlock", request.build());
    }

    void abandon(Block block) throws IOException {
        AbandonBlockRequestProto request = AbandonBlockRequestProto.newBuilder()
                .setPath(path())
                .setFileId(status.id())
                .setClientName(link.clientName())
                .setBlock(BlockProtos.toProto(block))
                .build();
        call("abandonBlock", request, NothingProto.parser());
    }

    /** The block's nodes, with one more if the cluster has one to spare. */
    LocatedBlock withAdditionalNode(LocatedBlock survivors, Collection<ReplicaLocation> excluded) throws IOException {
        AdditionalNodeRequestProto.Builder request = AdditionalNodeRequestProto.newBuilder()
                .setPath(path())
                .setFileId(status.id())
                .setClientName(link.clientName())
                .setBlock(BlockProtos.toProto(survivors.block()))
                .setCount(1);
        for (ReplicaLocation replica : survivors.replicas()) {
            request.addSurvivors(DataNodeProtos.toInfoProto(replica)).addSurvivorStorageIds(replica.storageId());
        }
        for (ReplicaLocation node : excluded) {
            request.addExcluded(DataNodeProtos.toInfoProto(node));
        }
        return callForBlock("getAdditionalDatanode", request.build());
    }

    /** A new generation stamp and token. The stamp takes effect only with {@link #updatePipeline}. */
    LocatedBlock newStamp(Block block) throws IOException {
        NewStampRequestProto request = NewStampRequestProto.newBuilder()
                .setClientName(link.clientName())
                .setBlock(BlockProtos.toProto(block))
                .build();
        return callForBlock("updateBlockForPipeline", request);
    }

    void updatePipeline(Block old, LocatedBlock updated) throws IOException {
        UpdatePipelineRequestProto.Builder request = UpdatePipelineRequestProto.newBuilder()
                .setClientName(link.clientName())
                .setOldBlock(BlockProtos.toProto(old))
                .setNewBlock(BlockProtos.toProto(updated.block()));
        for (ReplicaLocation replica : updated.replicas()) {
            request.addNodes(DataNodeProtos.toProto(replica.node())).addStorageIds(replica.storageId());
        }
        call("updatePipeline", request.build(), NothingProto.parser());
    }

    void recordLength(long lastBlockLength) throws IOException {
        FsyncRequestProto request = FsyncRequestProto.newBuilder()
                .setPath(path())
                .setFileId(status.id())
                .setClientName(link.clientName())
                .setLastBlockLength(lastBlockLength)
                .build();
        call("fsync", request, NothingProto.parser());
    }

    void complete(@Nullable Block last) throws IOException {
        CompleteRequestProto.Builder request = CompleteRequestProto.newBuilder()
                .setPath(path())
                .setFileId(status.id())
                .setClientName(link.clientName());
        if (last != null) {
            request.setLastBlock(BlockProtos.toProto(last));
        }
        // An Apache NameNode says no until a DataNode has reported the last block.
        Backoff backoff = new Backoff(link.config().socketTimeout());
        while (!call("complete", request.build(), BooleanReplyProto.parser()).getValue()) {
            if (!backoff.pause()) {
                throw new ClusterException(
                        ErrorCode.NOT_REPLICATED_YET,
                        "Cannot close " + path() + ": no DataNode has told the NameNode of its last block. "
                                + "'hdfs dfsadmin -report' shows which DataNodes are live.");
            }
        }
    }

    private String path() {
        return status.path().toString();
    }

    private LocatedBlock callForBlock(String method, MessageLite request) throws IOException {
        return BlockProtos.fromProto(
                call(method, request, LocatedBlockReplyProto.parser()).getBlock());
    }

    private <R extends MessageLite> R call(String method, MessageLite request, Parser<R> parser) throws IOException {
        for (Backoff backoff = new Backoff(link.config().patience()); ; ) {
            try {
                return link.nameNode().call(method, request, parser);
            } catch (ClusterException e) {
                boolean willPass =
                        e.is(ErrorCode.NOT_REPLICATED_YET) || e.is(ErrorCode.RETRY_LATER) || e.is(ErrorCode.SAFE_MODE);
                if (!willPass || !backoff.pause()) {
                    throw e;
                }
            }
        }
    }
}
