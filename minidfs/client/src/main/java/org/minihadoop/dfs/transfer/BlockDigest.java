package org.minihadoop.dfs.transfer;

import com.google.protobuf.ByteString;
import org.minihadoop.dfs.wire.DigestOptionsProto;
import org.minihadoop.dfs.wire.TransferReplyProto;

/**
 * One checksum of a whole block, made from the sums of its chunks.
 *
 * @param chunkCount of the whole replica, even if a prefix was asked for
 */
public record BlockDigest(Kind kind, ChunkChecksum checksum, long chunkCount, byte[] value) {
    public enum Kind {
        /** Sixteen bytes, which depend on the chunk size. */
        MD5_OF_CRCS,
        /** Four bytes: the CRC of the data itself. */
        COMPOSITE_CRC;

        static Kind fromProto(DigestOptionsProto options) {
            return valueOf(options.getKind().name());
        }

        DigestOptionsProto toProto() {
            return DigestOptionsProto.newBuilder()
                    .setKind(DigestOptionsProto.Kind.valueOf(name()))
                    .build();
        }
    }

    static BlockDigest fromProto(TransferReplyProto.Digest proto) {
        return new BlockDigest(
                Kind.fromProto(proto.getOptions()),
                new ChunkChecksum(ChecksumType.fromProto(proto.getType()), proto.getChunkBytes()),
                proto.getChunkCount(),
                proto.getValue().toByteArray());
    }

    TransferReplyProto.Digest toProto() {
        return TransferReplyProto.Digest.newBuilder()
                .setOptions(kind.toProto())
                .setType(checksum.type().toProto())
                .setChunkBytes(checksum.chunkBytes())
                .setChunkCount(chunkCount)
                .setValue(ByteString.copyFrom(value))
                .build();
    }
}
