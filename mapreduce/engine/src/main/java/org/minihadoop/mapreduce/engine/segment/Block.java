package org.minihadoop.mapreduce.engine.segment;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.Octets;

/**
 * A segment is a row of blocks, each of whole records. A block's header is the CRC32C of all the rest, the stored length
 * and the raw length of its records, the format's version, and its codec's number or zero.
 */
final class Block {
    static final int HEADER_BYTES = 14;
    /** Small enough that a wide merge keeps one of each segment in the processor's cache. */
    static final int USUAL_BYTES = 64 * 1024;

    private static final int STORED_LENGTH = 4;
    private static final int RAW_LENGTH = 8;
    private static final int VERSION = 12;
    private static final int CODEC = 13;
    private static final byte CURRENT_VERSION = 1;

    private Block() {}

    /** Fills in a header for records that are stored in these parts. */
    static void seal(byte[] header, int rawLength, Optional<Codec> codec, Bytes... parts) {
        int storedLength = 0;
        for (Bytes part : parts) {
            storedLength += part.length();
        }
        Octets.putInt(header, STORED_LENGTH, storedLength);
        Octets.putInt(header, RAW_LENGTH, rawLength);
        header[VERSION] = CURRENT_VERSION;
        header[CODEC] = (byte) (codec.isPresent() ? codec.get().ordinal() + 1 : 0);
        Octets.putInt(header, 0, checksum(header, parts));
    }

    static int storedLength(byte[] header, long available) throws IOException {
        int length = Octets.getInt(header, STORED_LENGTH);
        if (header[VERSION] != CURRENT_VERSION || length <= 0 || length > available) {
            throw new ClusterException(ErrorCode.BAD_CHECKSUM, "a block's header is damaged, or of a newer format");
        }
        return length;
    }

    static void verify(byte[] header, Bytes stored) throws IOException {
        if (Octets.getInt(header, 0) != checksum(header, stored)) {
            throw new ClusterException(ErrorCode.BAD_CHECKSUM, "a block does not match its checksum");
        }
    }

    /** The records of a block that has been verified. */
    static Bytes records(byte[] header, Bytes stored) throws IOException {
        if (header[CODEC] == 0) {
            return stored;
        }
        byte[] raw = new byte[Octets.getInt(header, RAW_LENGTH)];
        InputStream compressed = new ByteArrayInputStream(stored.array(), stored.offset(), stored.length());
        try (DataInputStream in = new DataInputStream(Codec.values()[header[CODEC] - 1].decompress(compressed))) {
            in.readFully(raw);
        }
        return Bytes.of(raw);
    }

    /** The raw length of a segment's largest block. It checks nothing: damage is found when the blocks are read. */
    static long largest(FileChannel file, long offset, long storedLength) throws IOException {
        byte[] header = new byte[HEADER_BYTES];
        long largest = 0;
        for (long at = offset; at < offset + storedLength && file.read(ByteBuffer.wrap(header), at) > 0; ) {
            largest = Math.max(largest, Octets.getInt(header, RAW_LENGTH));
            at += HEADER_BYTES + Integer.toUnsignedLong(Octets.getInt(header, STORED_LENGTH));
        }
        return largest;
    }

    private static int checksum(byte[] header, Bytes... parts) {
        CRC32C crc = new CRC32C();
        crc.update(header, STORED_LENGTH, HEADER_BYTES - STORED_LENGTH);
        for (Bytes part : parts) {
            crc.update(part.array(), part.offset(), part.length());
        }
        return (int) crc.getValue();
    }
}
