package org.minihadoop.mapreduce.engine.segment;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.ArrayCursor;
import org.minihadoop.mapreduce.engine.record.RecordCursor;

/** Sorted records that wait to be merged, and hold no buffer or file until they are opened. */
public interface Run {
    RecordCursor open() throws IOException;

    static Run inMemory(Supplier<byte[]> array, int offset, int length) {
        return () -> {
            Bytes records = new Bytes();
            records.set(array.get(), offset, length);
            ArrayCursor cursor = new ArrayCursor();
            cursor.reset(records);
            return cursor;
        };
    }

    static Run inMapOutput(int map, Path file, long offset, long storedLength) {
        return () -> {
            try {
                return new SegmentCursor(FileChannel.open(file), offset, storedLength, map);
            } catch (IOException e) {
                throw new BadSegmentException(map, e);
            }
        };
    }
}
