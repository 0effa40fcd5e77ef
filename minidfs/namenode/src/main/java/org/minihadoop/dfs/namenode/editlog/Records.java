package org.minihadoop.dfs.namenode.editlog;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * A batch as it lies in a segment: its first txid, count, length and checksum, a checksum of those, then its bytes.
 * The second checksum also covers the record's offset, so a user's data that looks like a record is not taken for one.
 */
final class Records {
    private static final int CHECKED_HEADER_BYTES = Long.BYTES + 3 * Integer.BYTES;
    private static final int HEADER_BYTES = CHECKED_HEADER_BYTES + Integer.BYTES;

    private Records() {}

    static int sizeOf(EditBatch batch) {
        return HEADER_BYTES + batch.bytes().length;
    }

    static ByteBuffer encode(EditBatch batch, int offset) {
        ByteBuffer record = ByteBuffer.allocate(sizeOf(batch))
                .putLong(batch.firstTxid())
                .putInt(batch.count())
                .putInt(batch.bytes().length)
                .putInt(checksum(batch.bytes(), 0, batch.bytes().length));
        return record.putInt(checksum(record.array(), 0, CHECKED_HEADER_BYTES) ^ offset)
                .put(batch.bytes())
                .flip();
    }

    /** Empty unless a whole, undamaged record starts at the offset. */
    static Optional<EditBatch> decode(byte[] segment, int offset) {
        if (segment.length - offset < HEADER_BYTES) {
            return Optional.empty();
        }
        ByteBuffer record = ByteBuffer.wrap(segment).position(offset);
        long firstTxid = record.getLong();
        int count = record.getInt();
        int length = record.getInt();
        int bytesChecksum = record.getInt();
        boolean isWhole = firstTxid > 0
                && record.getInt() == (checksum(segment, offset, CHECKED_HEADER_BYTES) ^ offset)
                && length >= 0
                && length <= record.remaining()
                && bytesChecksum == checksum(segment, record.position(), length);
        return isWhole
                ? Optional.of(new EditBatch(
                        firstTxid, count, Arrays.copyOfRange(segment, record.position(), record.position() + length)))
                : Optional.empty();
    }

    private static int checksum(byte[] bytes, int offset, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }
}
