package org.minihadoop.dfs.transfer;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.wire.ChecksumProto;

/** One big-endian sum for every {@code chunkBytes} of data. The last chunk may be short. */
public record ChunkChecksum(ChecksumType type, int chunkBytes) {
    public static final int MAX_CHUNK_BYTES = 4 * 1024 * 1024;
    public static final ChunkChecksum DEFAULT = new ChunkChecksum(ChecksumType.CRC32C, 512);

    public ChunkChecksum {
        if (chunkBytes < 1 || chunkBytes > MAX_CHUNK_BYTES) {
            throw new BadInputException("A checksum cannot cover " + chunkBytes
                    + " bytes. Set dfs.bytes-per-checksum between 1 and " + MAX_CHUNK_BYTES + ".");
        }
    }

    static ChunkChecksum fromProto(ChecksumProto proto) {
        return new ChunkChecksum(ChecksumType.fromProto(proto.getType()), proto.getChunkBytes());
    }

    ChecksumProto toProto() {
        return ChecksumProto.newBuilder()
                .setType(type.toProto())
                .setChunkBytes(chunkBytes)
                .build();
    }

    public long chunksIn(long dataBytes) {
        return (dataBytes + chunkBytes - 1) / chunkBytes;
    }

    /** The room that the sums of so much data take. */
    public int sumBytes(int dataBytes) {
        return type == ChecksumType.NULL ? 0 : (int) chunksIn(dataBytes) * Integer.BYTES;
    }

    /** Where the chunk that holds this offset starts. */
    public long chunkStart(long offset) {
        return offset - offset % chunkBytes;
    }

    /** Puts the sums of all that remains of {@code data}, whose position stays, into {@code sums}. */
    public void compute(ByteBuffer data, ByteBuffer sums) {
        if (type != ChecksumType.NULL) {
            Checksum crc = newCrc();
            ByteBuffer chunk = data.duplicate();
            while (chunk.position() < data.limit()) {
                sums.putInt(sumOfNextChunk(crc, chunk, data.limit()));
            }
        }
    }

    /**
     * Checks all that remains of {@code data}, and moves neither buffer.
     *
     * @param offset where the data starts in its block, for the message
     * @throws ClusterException with {@link ErrorCode#BAD_CHECKSUM}
     */
    public void verify(ByteBuffer data, ByteBuffer sums, long offset) throws ClusterException {
        int intact = intactBytes(data, sums);
        if (intact < data.remaining()) {
            throw new ClusterException(
                    ErrorCode.BAD_CHECKSUM, "The checksum at offset " + (offset + intact) + " of the block is wrong.");
        }
    }

    /** How many bytes come before the first chunk whose sum is wrong or missing. Moves neither buffer. */
    public int intactBytes(ByteBuffer data, ByteBuffer sums) {
        if (type == ChecksumType.NULL) {
            return data.remaining();
        }
        Checksum crc = newCrc();
        ByteBuffer chunk = data.duplicate();
        for (int at = sums.position(); chunk.position() < data.limit(); at += Integer.BYTES) {
            int start = chunk.position();
            if (at + Integer.BYTES > sums.limit() || sums.getInt(at) != sumOfNextChunk(crc, chunk, data.limit())) {
                return start - data.position();
            }
        }
        return data.remaining();
    }

    /** One CRC over all that remains of {@code data}, whose position stays. */
    public int sumOf(ByteBuffer data) {
        Checksum crc = newCrc();
        crc.update(data.duplicate());
        return (int) crc.getValue();
    }

    private int sumOfNextChunk(Checksum crc, ByteBuffer chunk, int end) {
        crc.reset();
        crc.update(chunk.limit(Math.min(end, chunk.position() + chunkBytes)));
        return (int) crc.getValue();
    }

    private Checksum newCrc() {
        return type == ChecksumType.CRC32 ? new CRC32() : new CRC32C();
    }
}
