package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the records that belong to one part of a file. The parts of a file, however it is cut, have each one once. */
public interface RecordReader<R> {
    /** Null after the last. A record is valid until the next is read. */
    @Nullable
    R next() throws IOException;

    /** Where the current record begins in the file, or in what it decompresses to. */
    long offset();
}
