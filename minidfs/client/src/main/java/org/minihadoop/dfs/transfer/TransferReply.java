package org.minihadoop.dfs.transfer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.wire.TransferReplyProto;

/**
 * A DataNode's answer to a {@link TransferRequest}.
 *
 * @param firstBadNode the {@code ip:port} of the node that kept a pipeline from forming; empty for the one that answers
 */
public record TransferReply(
        TransferStatus status,
        String message,
        String firstBadNode,
        Optional<ReadStart> readStart,
        Optional<BlockDigest> digest) {
    public static final TransferReply SUCCESS = success(Optional.empty(), Optional.empty());

    /** How the packets of a read are summed, and where the first starts: at the chunk of the offset asked for. */
    public record ReadStart(ChunkChecksum checksum, long offset) {}

    public static TransferReply of(ReadStart start) {
        return success(Optional.of(start), Optional.empty());
    }

    public static TransferReply of(BlockDigest digest) {
        return success(Optional.empty(), Optional.of(digest));
    }

    public static TransferReply failure(ClusterException cause) {
        return new TransferReply(TransferStatus.of(cause), cause.getMessage(), "", Optional.empty(), Optional.empty());
    }

    /** Consumes a whole {@link Delimited} frame. */
    public static TransferReply decode(ByteBuffer frame) throws IOException {
        TransferReplyProto proto = Delimited.decode(frame, TransferReplyProto.parser());
        TransferReplyProto.ReadStart start = proto.getReadStart();
        return new TransferReply(
                TransferStatus.fromProto(proto.getStatus()),
                proto.getMessage(),
                proto.getFirstBadNode(),
                proto.hasReadStart()
                        ? Optional.of(new ReadStart(ChunkChecksum.fromProto(start.getChecksum()), start.getOffset()))
                        : Optional.empty(),
                proto.hasDigest() ? Optional.of(BlockDigest.fromProto(proto.getDigest())) : Optional.empty());
    }

    public byte[] encode() {
        TransferReplyProto.Builder proto = TransferReplyProto.newBuilder().setStatus(status.toProto());
        if (!isSuccess()) {
            proto.setMessage(message).setFirstBadNode(firstBadNode);
        }
        readStart.ifPresent(start -> proto.setReadStart(TransferReplyProto.ReadStart.newBuilder()
                .setChecksum(start.checksum().toProto())
                .setOffset(start.offset())));
        digest.ifPresent(value -> proto.setDigest(value.toProto()));
        return Delimited.encode(proto.build());
    }

    public boolean isSuccess() {
        return status == TransferStatus.SUCCESS;
    }

    public TransferReply requireSuccess() throws ClusterException {
        if (!isSuccess()) {
            throw status.toException(message);
        }
        return this;
    }

    /** This failure as it is passed up a pipeline: it names its sender unless it names a node further down. */
    public TransferReply from(String sender) {
        return firstBadNode.isEmpty() ? new TransferReply(status, message, sender, readStart, digest) : this;
    }

    private static TransferReply success(Optional<ReadStart> readStart, Optional<BlockDigest> digest) {
        return new TransferReply(TransferStatus.SUCCESS, "", "", readStart, digest);
    }
}
