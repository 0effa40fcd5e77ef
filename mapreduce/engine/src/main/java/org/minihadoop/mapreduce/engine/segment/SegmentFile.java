package org.minihadoop.mapreduce.engine.segment;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.SplittableRandom;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.RecordCursor;

/** A local file that is written at its end, and may be read anywhere. */
public final class SegmentFile implements Closeable {
    private static final int BUFFER_BYTES = 256 * 1024;

    private final FileChannel channel;
    private final ByteBuffer buffer;
    private long length;

    private SegmentFile(FileChannel channel, ByteBuffer buffer) {
        this.channel = channel;
        this.buffer = buffer.clear();
    }

    /** A buffer for one open file at a time. It is direct, and so slow to be freed: keep it. */
    public static ByteBuffer newBuffer() {
        return ByteBuffer.allocateDirect(BUFFER_BYTES);
    }

    public static SegmentFile create(Path path, ByteBuffer buffer) throws IOException {
        return new SegmentFile(
                FileChannel.open(
                        path,
                        StandardOpenOption.CREATE,
                        StandardOpenOption.TRUNCATE_EXISTING,
                        StandardOpenOption.WRITE),
                buffer);
    }

    /** A file that loses its name at once, so that not even a killed task leaves it behind. */
    public static SegmentFile scratch(Path directory, ByteBuffer buffer) throws IOException {
        String name = "spill-".concat(Long.toHexString(new SplittableRandom().nextLong()));
        return new SegmentFile(
                FileChannel.open(
                        directory.resolve(name),
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE),
                buffer);
    }

    public long length() {
        return length;
    }

    void append(Bytes bytes) throws IOException {
        for (int done = 0; done < bytes.length(); ) {
            int count = Math.min(bytes.length() - done, buffer.remaining());
            buffer.put(bytes.array(), bytes.offset() + done, count);
            done += count;
            if (!buffer.hasRemaining()) {
                flush();
            }
        }
        length += bytes.length();
    }

    /** A segment of a scratch file. */
    public Run run(long offset, long storedLength) {
        return new Run() {
            @Override
            public RecordCursor open() throws IOException {
                flush();
                return new SegmentCursor(channel, offset, storedLength, BlockReader.NO_MAP);
            }

            @Override
            public long bufferBytes() throws IOException {
                flush();
                return Block.largest(channel, offset, storedLength);
            }
        };
    }

    public void flush() throws IOException {
        buffer.flip();
        while (buffer.hasRemaining()) {
            channel.write(buffer);
        }
        buffer.clear();
    }

    /** Drops whatever has not been flushed. */
    @Override
    public void close() throws IOException {
        channel.close();
    }
}
