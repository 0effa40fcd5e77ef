package org.minihadoop.mapreduce.engine.segment;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.ArrayCursor;
import org.minihadoop.mapreduce.engine.record.RecordCursor;

/** Sorted records that wait to be merged, and hold no buffer or file until they are opened. */
public interface Run {
    RecordCursor open() throws IOException;

    /** The most memory that it takes while open, which is as much as its largest record. */
    default long bufferBytes() throws IOException {
        return 0;
    }

    static Run inMemory(Supplier<byte[]> array, int offset, int length) {
        return () -> {
            Bytes records = new Bytes();
            records.set(array.get(), offset, length);
            ArrayCursor cursor = new ArrayCursor();
            cursor.reset(records);
            return cursor;
        };
    }

    /** {@code segment} must connect only when it is first read. */
    static Run onAnotherNode(int map, InputStream segment, long storedLength, long largestBlock) {
        return new Run() {
            @Override
            public RecordCursor open() {
                return new SegmentCursor(segment, segment, storedLength, map);
            }

            @Override
            public long bufferBytes() {
                return largestBlock;
            }
        };
    }

    static Run inMapOutput(int map, Path file, long offset, long storedLength) {
        return new Run() {
            @Override
            public RecordCursor open() throws IOException {
                return new SegmentCursor(channel(), offset, storedLength, map);
            }

            @Override
            public long bufferBytes() throws IOException {
                try (FileChannel channel = channel()) {
                    return Block.largest(channel, offset, storedLength);
                }
            }

            private FileChannel channel() throws IOException {
                try {
                    return FileChannel.open(file);
                } catch (IOException e) {
                    throw new BadSegmentException(map, e);
                }
            }
        };
    }
}
