package org.minihadoop.dfs.datanode.format;

import org.minihadoop.dfs.transfer.ChunkChecksum;

/**
 * Where things lie in a replica's file. It is a run of segments, each an index page and then the data of up to 1008
 * chunks. The page holds a {@link PageHeader} and the sums of the segment's whole chunks. With 512-byte chunks a
 * segment's data is exactly 126 pages, and exactly eight of a stock client's packets.
 */
record Layout(ChunkChecksum checksum) {
    static final int PAGE_BYTES = 4096;
    static final int CHUNKS_PER_SEGMENT = (PAGE_BYTES - PageHeader.BYTES) / Integer.BYTES;

    long segmentOf(long offset) {
        return offset / segmentBytes();
    }

    /** The segment whose header says that a replica is this long. */
    long lastSegment(long length) {
        return length == 0 ? 0 : segmentOf(length - 1);
    }

    /** The offset in the block at which a segment's data ends, if it is full. */
    long segmentEnd(long segment) {
        return (segment + 1) * segmentBytes();
    }

    long pagePosition(long segment) {
        return segment * (PAGE_BYTES + segmentBytes());
    }

    long dataPosition(long offset) {
        return offset + (segmentOf(offset) + 1) * PAGE_BYTES;
    }

    /** Where in its page the sum of the chunk that holds this offset lies. */
    int sumIndex(long offset) {
        return PageHeader.BYTES + (int) (offset % segmentBytes() / checksum.chunkBytes()) * Integer.BYTES;
    }

    long fileBytes(long length) {
        return length + (lastSegment(length) + 1) * PAGE_BYTES;
    }

    /** The most data that a file of this size can hold. */
    long lengthWithin(long fileBytes) {
        long stride = PAGE_BYTES + segmentBytes();
        return fileBytes / stride * segmentBytes() + Math.max(0, fileBytes % stride - PAGE_BYTES);
    }

    private long segmentBytes() {
        return (long) CHUNKS_PER_SEGMENT * checksum.chunkBytes();
    }
}
