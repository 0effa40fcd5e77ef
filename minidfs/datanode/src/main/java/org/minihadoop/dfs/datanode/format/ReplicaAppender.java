package org.minihadoop.dfs.datanode.format;

import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.StorageFile;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.CompositeCrc;

/**
 * Adds to a replica's file, for one thread at a time. Neither a stored byte nor the sum of a whole chunk is ever
 * changed, so no torn write can harm what was synced before it.
 */
public final class ReplicaAppender {
    private final StorageFile file;
    private final ChunkChecksum checksum;
    private final Layout layout;
    private final ByteBuffer page = ByteBuffer.allocate(Layout.PAGE_BYTES);
    private long pageSegment;
    private boolean isPageWritten;
    private Extent written;
    private Extent synced;

    private ReplicaAppender(StorageFile file, Contents contents) {
        this.file = file;
        this.checksum = contents.checksum();
        this.layout = new Layout(checksum);
        this.written = contents.extent();
        this.synced = written;
        this.pageSegment = layout.lastSegment(written.length());
    }

    public static ReplicaAppender ofNewFile(StorageFile file, ChunkChecksum requested) {
        return new ReplicaAppender(file, Contents.empty(requested));
    }

    /** Makes {@code contents} durable and all that the file holds, cutting off whatever lies beyond. */
    public static ReplicaAppender resume(StorageFile file, Path path, Contents contents) throws IOException {
        ReplicaAppender appender = new ReplicaAppender(file, contents);
        try (FileChannel channel = FileChannel.open(path, READ)) {
            ReplicaReader.fill(channel, appender.page, appender.layout.pagePosition(appender.pageSegment));
            appender.settle(channel.size());
        }
        return appender;
    }

    /** What {@link #flush} makes, or has made, readable. */
    public Contents written() {
        return new Contents(checksum, written);
    }

    public Contents synced() {
        return new Contents(checksum, synced);
    }

    /** Takes verified chunks. Bytes that it has already are skipped: a writer sends a short chunk again as it grows. */
    public void append(Chunks chunks) throws IOException {
        if (chunks.offset() > written.length()) {
            throw new ClusterException(
                    ErrorCode.MALFORMED_REQUEST,
                    "A packet starts at offset " + chunks.offset() + " of a replica that ends at " + written.length()
                            + ".");
        }
        while (written.length() < chunks.end()) {
            long from = written.length();
            turnTo(layout.segmentOf(from));
            long to = Math.min(chunks.end(), layout.segmentEnd(pageSegment));
            file.write(chunks.dataBetween(from, to), layout.dataPosition(from));
            index(chunks, to);
        }
    }

    /** Hands the sums and the length to the OS, after which the data survives the end of this process. */
    public void flush() throws IOException {
        if (!isPageWritten) {
            new PageHeader(checksum, written, synced).writeTo(page);
            file.write(page.duplicate().clear(), layout.pagePosition(pageSegment));
            isPageWritten = true;
        }
    }

    public void sync() throws IOException {
        flush();
        file.sync();
        synced = written;
    }

    /** Each step is synced before the next, so that whichever header a power cut leaves is true of the file. */
    private void settle(long fileBytes) throws IOException {
        file.sync();
        long length = written.length();
        if (fileBytes > layout.fileBytes(length)) {
            sync();
            file.truncate(layout.fileBytes(length));
            file.sync();
        }
        if (length < layout.segmentEnd(pageSegment)) {
            Arrays.fill(page.array(), layout.sumIndex(length), Layout.PAGE_BYTES, (byte) 0);
        }
        isPageWritten = false;
        sync();
    }

    private void turnTo(long segment) throws IOException {
        if (segment != pageSegment) {
            flush();
            Arrays.fill(page.array(), (byte) 0);
            pageSegment = segment;
        }
    }

    /** Takes the replica to {@code to}, within one segment: the rest of its short chunk, whole chunks, a new short one. */
    private void index(Chunks chunks, long to) {
        isPageWritten = false;
        long shortChunk = checksum.chunkStart(written.length());
        if (written.length() > shortChunk) {
            growShortChunk(chunks, Math.min(to, shortChunk + checksum.chunkBytes()));
        }
        long wholeEnd = checksum.chunkStart(to);
        if (written.length() < wholeEnd) {
            ByteBuffer sums = page.duplicate().clear().position(layout.sumIndex(written.length()));
            chunks.putSums(written.length(), wholeEnd, checksum, sums);
            written = new Extent(wholeEnd, 0);
        }
        if (written.length() < to) {
            growShortChunk(chunks, to);
        }
    }

    /** The old bytes are not read back: if they have rotted, the new sum still shows it. */
    private void growShortChunk(Chunks chunks, long to) {
        long from = written.length();
        int sum = checksum.sumOf(chunks.dataBetween(from, to));
        if (from > checksum.chunkStart(from)) {
            sum = new CompositeCrc(checksum.type())
                    .append(written.tailSum(), 0)
                    .append(sum, to - from)
                    .value();
        }
        if (to == checksum.chunkStart(to)) {
            page.putInt(layout.sumIndex(from), sum);
            written = new Extent(to, 0);
        } else {
            written = new Extent(to, sum);
        }
    }
}
