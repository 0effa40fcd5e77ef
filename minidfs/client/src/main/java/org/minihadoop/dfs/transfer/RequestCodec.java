package org.minihadoop.dfs.transfer;

import com.google.protobuf.MessageLite;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.DataNodeProtos;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.TransferRequest.Access;
import org.minihadoop.dfs.transfer.TransferRequest.ChecksumBlock;
import org.minihadoop.dfs.transfer.TransferRequest.Pipeline;
import org.minihadoop.dfs.transfer.TransferRequest.Progress;
import org.minihadoop.dfs.transfer.TransferRequest.ReadBlock;
import org.minihadoop.dfs.transfer.TransferRequest.TransferBlock;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.wire.BlockAccessProto;
import org.minihadoop.dfs.wire.ChecksumBlockProto;
import org.minihadoop.dfs.wire.ClientAccessProto;
import org.minihadoop.dfs.wire.DataNodeInfoProto;
import org.minihadoop.dfs.wire.ReadBlockProto;
import org.minihadoop.dfs.wire.TransferBlockProto;
import org.minihadoop.dfs.wire.WriteBlockProto;

/** Requests to bytes and back: the protocol's version, a byte for the operation, and a delimited message. */
final class RequestCodec {
    private static final short VERSION = 28;
    private static final int PREAMBLE_BYTES = Short.BYTES + 1;
    private static final byte WRITE_BLOCK = 80;
    private static final byte READ_BLOCK = 81;
    private static final byte BLOCK_CHECKSUM = 85;
    private static final byte TRANSFER_BLOCK = 86;
    private static final int DISK = 1;

    private RequestCodec() {}

    static int frameBytes(ByteBuffer buffer) throws ClusterException {
        if (buffer.remaining() < PREAMBLE_BYTES) {
            return Delimited.UNKNOWN;
        }
        if (buffer.getShort(buffer.position()) != VERSION) {
            throw new ClusterException(
                    ErrorCode.UNSUPPORTED,
                    "This is a DataNode's transfer port, which speaks version " + VERSION
                            + " of HDFS block transfer, without SASL or encryption.");
        }
        int messageBytes = Delimited.frameBytes(buffer.duplicate().position(buffer.position() + PREAMBLE_BYTES));
        return messageBytes == Delimited.UNKNOWN ? Delimited.UNKNOWN : PREAMBLE_BYTES + messageBytes;
    }

    static TransferRequest decode(ByteBuffer frame) throws IOException {
        byte operation = frame.position(frame.position() + Short.BYTES).get();
        return switch (operation) {
            case READ_BLOCK -> fromProto(Delimited.decode(frame, ReadBlockProto.parser()));
            case WRITE_BLOCK -> fromProto(Delimited.decode(frame, WriteBlockProto.parser()));
            case TRANSFER_BLOCK -> fromProto(Delimited.decode(frame, TransferBlockProto.parser()));
            case BLOCK_CHECKSUM -> fromProto(Delimited.decode(frame, ChecksumBlockProto.parser()));
            default ->
                throw new ClusterException(
                        ErrorCode.UNSUPPORTED,
                        "MiniHadoop does not support block transfer operation " + operation + ".");
        };
    }

    static byte[] encode(TransferRequest request) {
        if (request instanceof ReadBlock read) {
            return frame(READ_BLOCK, toProto(read));
        }
        if (request instanceof WriteBlock write) {
            return frame(WRITE_BLOCK, toProto(write));
        }
        if (request instanceof TransferBlock transfer) {
            return frame(TRANSFER_BLOCK, toProto(transfer));
        }
        return frame(BLOCK_CHECKSUM, toProto((ChecksumBlock) request));
    }

    private static byte[] frame(byte operation, MessageLite message) {
        byte[] delimited = Delimited.encode(message);
        return ByteBuffer.allocate(PREAMBLE_BYTES + delimited.length)
                .putShort(VERSION)
                .put(operation)
                .put(delimited)
                .array();
    }

    private static ReadBlock fromProto(ReadBlockProto proto) {
        return new ReadBlock(
                fromProto(proto.getClient()), proto.getOffset(), proto.getLength(), proto.getWithChecksums());
    }

    private static WriteBlock fromProto(WriteBlockProto proto) {
        return new WriteBlock(
                fromProto(proto.getClient()),
                WriteStage.valueOf(proto.getStage().name()),
                new Pipeline(
                        proto.getStorageId(),
                        locations(proto.getDownstreamList(), proto.getDownstreamStorageIdsList())),
                new Progress(proto.getAcknowledgedBytes(), proto.getSentBytes(), proto.getNewStamp()),
                ChunkChecksum.fromProto(proto.getChecksum()));
    }

    private static TransferBlock fromProto(TransferBlockProto proto) {
        return new TransferBlock(
                fromProto(proto.getClient()), locations(proto.getTargetsList(), proto.getTargetStorageIdsList()));
    }

    private static ChecksumBlock fromProto(ChecksumBlockProto proto) {
        return new ChecksumBlock(fromProto(proto.getAccess(), ""), BlockDigest.Kind.fromProto(proto.getOptions()));
    }

    /** Pairs nodes with their storage ids, which a request may leave out. */
    private static List<ReplicaLocation> locations(List<DataNodeInfoProto> nodes, List<String> storageIds) {
        List<ReplicaLocation> replicas = new ArrayList<>(nodes.size());
        for (int i = 0; i < nodes.size(); i++) {
            String storageId = i < storageIds.size() ? storageIds.get(i) : "";
            replicas.add(
                    new ReplicaLocation(DataNodeProtos.fromProto(nodes.get(i).getId()), "", storageId));
        }
        return replicas;
    }

    private static Access fromProto(ClientAccessProto proto) {
        return fromProto(proto.getAccess(), proto.getClientName());
    }

    private static Access fromProto(BlockAccessProto proto, String clientName) {
        return new Access(BlockProtos.fromProto(proto.getBlock()), Token.fromProto(proto.getToken()), clientName);
    }

    private static ReadBlockProto toProto(ReadBlock read) {
        return ReadBlockProto.newBuilder()
                .setClient(toClientProto(read.access()))
                .setOffset(read.offset())
                .setLength(read.length())
                .setWithChecksums(read.withChecksums())
                .build();
    }

    private static WriteBlockProto toProto(WriteBlock write) {
        WriteBlockProto.Builder proto = WriteBlockProto.newBuilder()
                .setClient(toClientProto(write.access()))
                .setStage(WriteBlockProto.Stage.valueOf(write.stage().name()))
                .setPipelineSize(1 + write.pipeline().downstream().size())
                .setAcknowledgedBytes(write.progress().acknowledgedBytes())
                .setSentBytes(write.progress().sentBytes())
                .setNewStamp(write.progress().newStamp())
                .setChecksum(write.checksum().toProto())
                .setStorageId(write.pipeline().storageId());
        for (ReplicaLocation next : write.pipeline().downstream()) {
            proto.addDownstream(DataNodeProtos.toInfoProto(next))
                    .addDownstreamMedia(DISK)
                    .addDownstreamStorageIds(next.storageId());
        }
        return proto.build();
    }

    private static TransferBlockProto toProto(TransferBlock transfer) {
        TransferBlockProto.Builder proto = TransferBlockProto.newBuilder().setClient(toClientProto(transfer.access()));
        for (ReplicaLocation target : transfer.targets()) {
            proto.addTargets(DataNodeProtos.toInfoProto(target))
                    .addTargetMedia(DISK)
                    .addTargetStorageIds(target.storageId());
        }
        return proto.build();
    }

    private static ChecksumBlockProto toProto(ChecksumBlock checksum) {
        return ChecksumBlockProto.newBuilder()
                .setAccess(toProto(checksum.access()))
                .setOptions(checksum.kind().toProto())
                .build();
    }

    private static ClientAccessProto toClientProto(Access access) {
        return ClientAccessProto.newBuilder()
                .setAccess(toProto(access))
                .setClientName(access.clientName())
                .build();
    }

    private static BlockAccessProto toProto(Access access) {
        return BlockAccessProto.newBuilder()
                .setBlock(BlockProtos.toProto(access.block()))
                .setToken(access.token().toProto())
                .build();
    }
}
