package org.minihadoop.mapreduce.engine.record;

import java.io.Closeable;
import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;

/** Walks over serialized records. The key and value are valid until the next step. */
public interface RecordCursor extends Closeable {
    boolean next() throws IOException;

    Bytes key();

    Bytes value();

    @Override
    default void close() throws IOException {}

    /** Returns the number of records. */
    default long drainTo(RecordSink sink) throws IOException {
        long count = 0;
        for (; next(); count++) {
            sink.accept(key(), value());
        }
        return count;
    }
}
