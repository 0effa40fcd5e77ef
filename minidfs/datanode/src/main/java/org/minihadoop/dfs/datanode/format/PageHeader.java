package org.minihadoop.dfs.datanode.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/**
 * The start of each index page. It lies within one disk sector, so a power cut leaves some whole version of it. That
 * version's {@code written} may promise bytes that never reached the disk, but its {@code synced} cannot.
 *
 * @param written how far the replica reached when the page was last written
 * @param synced how far it was by then known to be on disk
 */
record PageHeader(ChunkChecksum checksum, Extent written, Extent synced) {
    static final int BYTES = 64;

    private static final int MAGIC = 0x4D485250; // "MHRP"
    private static final short FORMAT_VERSION = 1;
    private static final short CRC32 = 1;
    private static final short CRC32C = 2;
    private static final int OWN_SUM_INDEX = BYTES - Integer.BYTES;

    /** Empty if the header there is missing or damaged. */
    static Optional<PageHeader> read(Path file, FileChannel channel, long position) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        if (!ReplicaReader.fill(channel, bytes, position)
                || bytes.getInt(OWN_SUM_INDEX) != ownSum(bytes)
                || bytes.flip().getInt() != MAGIC) {
            return Optional.empty();
        }
        VersionFile.requireKnown(file, bytes.getShort(), FORMAT_VERSION);
        ChecksumType type = bytes.getShort() == CRC32 ? ChecksumType.CRC32 : ChecksumType.CRC32C;
        return Optional.of(new PageHeader(
                new ChunkChecksum(type, bytes.getInt()),
                new Extent(bytes.getLong(), bytes.getInt()),
                new Extent(bytes.getLong(), bytes.getInt())));
    }

    void writeTo(ByteBuffer page) {
        page.duplicate()
                .clear()
                .putInt(MAGIC)
                .putShort(FORMAT_VERSION)
                .putShort(checksum.type() == ChecksumType.CRC32 ? CRC32 : CRC32C)
                .putInt(checksum.chunkBytes())
                .putLong(written.length())
                .putInt(written.tailSum())
                .putLong(synced.length())
                .putInt(synced.tailSum())
                .putInt(OWN_SUM_INDEX, ownSum(page));
    }

    private static int ownSum(ByteBuffer page) {
        return ChunkChecksum.DEFAULT.sumOf(page.slice(0, OWN_SUM_INDEX));
    }
}
