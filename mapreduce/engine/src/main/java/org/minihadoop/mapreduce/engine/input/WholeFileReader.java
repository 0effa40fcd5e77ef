package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;

/** Reads a file as one record. */
public final class WholeFileReader implements RecordReader<Bytes> {
    private @Nullable ReadBuffer unread;

    public WholeFileReader(PartStream in) {
        unread = new ReadBuffer(in);
    }

    @Override
    public @Nullable Bytes next() throws IOException {
        ReadBuffer buffer = unread;
        if (buffer == null) {
            return null;
        }
        unread = null;
        buffer.require(Integer.MAX_VALUE);
        return Bytes.of(buffer.array).slice(0, buffer.limit);
    }

    @Override
    public long offset() {
        return 0;
    }
}
