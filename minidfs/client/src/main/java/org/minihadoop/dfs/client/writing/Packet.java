package org.minihadoop.dfs.client.writing;

import java.nio.ByteBuffer;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.PacketHeader;

/** A run of a block's bytes in a pooled buffer, with room before them for their sums and header. */
final class Packet {
    private final ChunkChecksum checksum;
    private final ByteBuffer buffer;
    private final int dataStart;
    private final long offset;
    private boolean wantsSync;

    /** Takes as much from this offset on as the buffer and the block have room for. */
    Packet(ByteBuffer buffer, ChunkChecksum checksum, long offset, long blockSize) {
        int chunkBytes = checksum.chunkBytes();
        int chunks = (buffer.capacity() - PacketHeader.BYTES) / (chunkBytes + Integer.BYTES);
        // DataNodes let a packet that starts inside a chunk, as an append's first does, run only to that chunk's end.
        long room = offset % chunkBytes == 0 ? (long) chunks * chunkBytes : chunkBytes - offset % chunkBytes;
        this.checksum = checksum;
        this.offset = offset;
        dataStart = PacketHeader.BYTES + chunks * Integer.BYTES;
        this.buffer = buffer.position(dataStart).limit(dataStart + (int) Math.min(room, blockSize - offset));
    }

    /** Where the data goes. It is full when it has no room left. */
    ByteBuffer buffer() {
        return buffer;
    }

    long endOffset() {
        return offset + dataBytes();
    }

    /** Where the packet after this one starts: a chunk that is not yet whole is sent again, with a new sum. */
    long nextOffset() {
        return Math.max(offset, checksum.chunkStart(endOffset()));
    }

    /** The data from {@link #nextOffset} on. */
    ByteBuffer unfinishedChunk() {
        int bytes = (int) (endOffset() - nextOffset());
        return buffer.slice(buffer.position() - bytes, bytes);
    }

    void askForSync() {
        wantsSync = true;
    }

    /** The packet as it travels, under its number in one pipeline. */
    ByteBuffer encode(long sequence) {
        int sumBytes = checksum.sumBytes(dataBytes());
        int start = dataStart - sumBytes - PacketHeader.BYTES;
        ByteBuffer whole = buffer.slice(start, buffer.position() - start);
        new PacketHeader(offset, sequence, sumBytes, dataBytes(), false, wantsSync).writeTo(whole);
        checksum.compute(buffer.slice(dataStart, dataBytes()), whole);
        return whole.rewind();
    }

    private int dataBytes() {
        return buffer.position() - dataStart;
    }
}
