package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.mapreduce.api.Bytes;

/** Reads records of one length. A record belongs to the part that it begins in. */
public final class FixedLengthReader implements RecordReader<Bytes> {
    private final PartStream in;
    private final ReadBuffer buffer;
    private final int length;
    private final Bytes record = new Bytes();

    public FixedLengthReader(PartStream in, int length) throws IOException {
        this.in = in;
        this.buffer = new ReadBuffer(in);
        this.length = length;
        int restOfEarlierRecord = Math.floorMod(-in.start(), length);
        buffer.require(restOfEarlierRecord);
        buffer.position = Math.min(restOfEarlierRecord, buffer.limit);
    }

    @Override
    public @Nullable Bytes next() throws IOException {
        if (buffer.offsetOf(buffer.position) >= buffer.end()) {
            return null;
        }
        if (!buffer.require(length)) {
            if (buffer.position == buffer.limit) {
                return null;
            }
            throw new BadInputException(
                    "Partial record: " + in.part().file() + " ends " + (buffer.limit - buffer.position)
                            + " bytes into a record of " + length + ". Check the file and the record length.");
        }
        record.set(buffer.array, buffer.position, length);
        buffer.position += length;
        return record;
    }

    @Override
    public long offset() {
        return buffer.offsetOf(record.offset());
    }
}
