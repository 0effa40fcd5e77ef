package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.DefaultFileRegion;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.dfs.datanode.format.ReplicaReader;
import org.minihadoop.dfs.datanode.format.ReplicaReader.Span;
import org.minihadoop.dfs.datanode.replica.ReplicaSnapshot;
import org.minihadoop.dfs.transfer.PacketHeader;

/**
 * Makes the packets for a range of a replica, a batch at a time, on a thread that may wait. It reads the sums, and has
 * the OS load the data, so the event loop can send that straight from the file without waiting for the disk.
 */
final class PacketSource {
    // A reader uses no byte of a packet until it has all, and may want only a few: batches start small and grow.
    private static final int FIRST_BATCH_BYTES = 64 * 1024;
    private static final int LARGEST_BATCH_BYTES = 4 * 1024 * 1024;
    private static final int BATCH_GROWTH = 4;
    // Up to here, a copy costs less than a second write to the socket.
    private static final int LARGEST_COPIED_BYTES = 16 * 1024;

    /** It starts at the start of a chunk. */
    record Range(long offset, long end, boolean withSums) {}

    /** Buffers and file regions, to be written in order. The last batch ends with the empty last packet. */
    record Batch(List<Object> parts, int packets, long dataBytes, boolean isLast) {
        void release() {
            parts.forEach(ReferenceCountUtil::release);
        }
    }

    private final ReplicaSnapshot snapshot;
    private final Range range;
    private final FileChannel sink;
    private long offset;
    private long sequence;
    private int batchBytes = FIRST_BATCH_BYTES;

    PacketSource(ReplicaSnapshot snapshot, Range range, FileChannel sink) {
        this.snapshot = snapshot;
        this.range = range;
        this.sink = sink;
        this.offset = range.offset();
    }

    ReplicaSnapshot snapshot() {
        return snapshot;
    }

    Batch next(ByteBufAllocator allocator) throws IOException {
        List<Object> parts = new ArrayList<>();
        long firstOffset = offset;
        long firstSequence = sequence;
        long limit = Math.min(range.end(), offset + batchBytes);
        batchBytes = Math.min(LARGEST_BATCH_BYTES, batchBytes * BATCH_GROWTH);
        try {
            while (offset < limit) {
                offset = snapshot.read(reader -> addPacket(reader, reader.spanFrom(offset, limit), allocator, parts));
            }
        } catch (IOException e) {
            new Batch(parts, 0, 0, false).release();
            throw e;
        }
        boolean isLast = offset >= range.end();
        if (isLast) {
            PacketHeader.last(offset, sequence++).writeTo(addBuffer(PacketHeader.BYTES, allocator, parts));
        }
        return new Batch(parts, (int) (sequence - firstSequence), offset - firstOffset, isLast);
    }

    private long addPacket(ReplicaReader reader, Span span, ByteBufAllocator allocator, List<Object> parts)
            throws IOException {
        int sumBytes = range.withSums() ? reader.checksum().sumBytes(span.bytes()) : 0;
        boolean isCopied = span.bytes() <= LARGEST_COPIED_BYTES;
        ByteBuffer packet = addBuffer(PacketHeader.BYTES + sumBytes + (isCopied ? span.bytes() : 0), allocator, parts);
        new PacketHeader(span.offset(), sequence++, sumBytes, span.bytes(), false, false).writeTo(packet);
        if (range.withSums()) {
            reader.readSums(span, packet);
        }
        if (isCopied) {
            reader.readData(span, packet);
        } else {
            reader.load(span, sink);
            parts.add(new DefaultFileRegion(reader.channel(), span.filePosition(), span.bytes()) {
                @Override
                protected void deallocate() {
                    // The file stays open for the packets that follow.
                }
            });
        }
        return span.end();
    }

    private static ByteBuffer addBuffer(int bytes, ByteBufAllocator allocator, List<Object> parts) {
        ByteBuf buffer = allocator.directBuffer(bytes).writerIndex(bytes);
        parts.add(buffer);
        return buffer.nioBuffer();
    }
}
