package org.minihadoop.dfs.datanode.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/**
 * Reads a replica as it was at one moment, though it may grow meanwhile. It reads in spans: runs of chunks that lie
 * together in the file. Damage of any kind is {@link ErrorCode#BAD_CHECKSUM}.
 */
public final class ReplicaReader {
    private static final int MAX_SPAN_BYTES = Layout.CHUNKS_PER_SEGMENT * ChunkChecksum.DEFAULT.chunkBytes();

    /** From a chunk's start to a chunk's end or the replica's, and where that is in the file. */
    public record Span(long offset, int bytes, long filePosition) {
        public long end() {
            return offset + bytes;
        }
    }

    private final FileChannel channel;
    private final Contents contents;
    private final Layout layout;

    public ReplicaReader(FileChannel channel, Contents contents) {
        this.channel = channel;
        this.contents = contents;
        this.layout = new Layout(contents.checksum());
    }

    /** What the headers of a finalized replica say, checked against the length in its name. */
    public static Contents contentsOfFinalized(Path file, FileChannel channel, long length) throws IOException {
        PageHeader header = headerAt(file, channel, 0);
        ChunkChecksum checksum = header.checksum();
        Layout layout = new Layout(checksum);
        if (layout.lastSegment(length) > 0) {
            if (length == checksum.chunkStart(length)) {
                // There is no short chunk, so no reason to seek to the end.
                return new Contents(checksum, new Extent(length, 0));
            }
            header = headerAt(file, channel, layout.pagePosition(layout.lastSegment(length)));
        }
        if (header.written().length() != length) {
            throw damaged("Its header and its name give different lengths.");
        }
        return new Contents(checksum, header.written());
    }

    /** False if the file ends before the buffer is full. */
    static boolean fill(FileChannel channel, ByteBuffer buffer, long position) throws IOException {
        for (long next = position; buffer.hasRemaining(); ) {
            int count = channel.read(buffer, next);
            if (count < 0) {
                return false;
            }
            next += count;
        }
        return true;
    }

    public FileChannel channel() {
        return channel;
    }

    public ChunkChecksum checksum() {
        return contents.checksum();
    }

    public long length() {
        return contents.length();
    }

    /** The longest span that starts at a chunk's start and goes no further than it must to reach {@code limit}. */
    public Span spanFrom(long offset, long limit) {
        ChunkChecksum checksum = checksum();
        long wanted = checksum.chunksIn(Math.min(limit, offset + MAX_SPAN_BYTES)) * checksum.chunkBytes();
        long end = Math.min(wanted, Math.min(length(), layout.segmentEnd(layout.segmentOf(offset))));
        return new Span(offset, (int) (end - offset), layout.dataPosition(offset));
    }

    /** Puts the span's sums at the buffer's position, and moves it on. */
    public void readSums(Span span, ByteBuffer into) throws IOException {
        int wholeBytes = (int) (checksum().chunkStart(span.end()) - span.offset());
        long position = layout.pagePosition(layout.segmentOf(span.offset())) + layout.sumIndex(span.offset());
        read(into, checksum().sumBytes(wholeBytes), position);
        if (wholeBytes < span.bytes()) {
            into.putInt(contents.extent().tailSum());
        }
    }

    /** Puts the span's data, unchecked, at the buffer's position, and moves it on. */
    public void readData(Span span, ByteBuffer into) throws IOException {
        read(into, span.bytes(), span.filePosition());
    }

    /** Has the OS bring the span's data into memory, by sending it to a sink that keeps nothing. */
    public void load(Span span, FileChannel sink) throws IOException {
        for (long done = 0; done < span.bytes(); ) {
            long count = channel.transferTo(span.filePosition() + done, span.bytes() - done, sink);
            if (count <= 0) {
                throw cutShort();
            }
            done += count;
        }
    }

    public void verify() throws IOException {
        long intact = intactUpTo(0, length());
        if (intact < length()) {
            throw wrongSum(intact);
        }
    }

    /** The contents that the replica would have if it ended at {@code length}. */
    public Contents prefix(long length) throws IOException {
        if (length == length()) {
            return contents;
        }
        long start = checksum().chunkStart(length);
        if (start == length) {
            return new Contents(checksum(), new Extent(length, 0));
        }
        Chunks last = read(spanFrom(start, length));
        last.verify();
        return new Contents(checksum(), new Extent(length, checksum().sumOf(last.dataBetween(start, length))));
    }

    /** This replica as if it ended at {@code length}. */
    public ReplicaReader upTo(long length) throws IOException {
        return new ReplicaReader(channel, prefix(length));
    }

    /** Where the first chunk from {@code from} on that does not match its sum starts; {@code to} if all do. */
    long intactUpTo(long from, long to) throws IOException {
        for (long offset = from; offset < to; ) {
            Chunks chunks = read(spanFrom(offset, to));
            offset += checksum().intactBytes(chunks.data(), chunks.sums());
            if (offset < chunks.end()) {
                return offset;
            }
        }
        return to;
    }

    private Chunks read(Span span) throws IOException {
        ByteBuffer sums = ByteBuffer.allocate(checksum().sumBytes(span.bytes()));
        ByteBuffer data = ByteBuffer.allocate(span.bytes());
        readSums(span, sums);
        readData(span, data);
        return new Chunks(span.offset(), data.flip(), sums.flip(), checksum());
    }

    private void read(ByteBuffer into, int bytes, long position) throws IOException {
        if (!fill(channel, into.slice(into.position(), bytes), position)) {
            throw cutShort();
        }
        into.position(into.position() + bytes);
    }

    private static PageHeader headerAt(Path file, FileChannel channel, long position) throws IOException {
        return PageHeader.read(file, channel, position).orElseThrow(() -> damaged("It has lost a header."));
    }

    private static ClusterException cutShort() {
        return damaged("Its file has been cut short.");
    }

    private static ClusterException wrongSum(long offset) {
        return damaged("Its checksum at offset " + offset + " is wrong.");
    }

    private static ClusterException damaged(String how) {
        return new ClusterException(ErrorCode.BAD_CHECKSUM, "The replica is damaged. " + how);
    }
}
