package org.minihadoop.mapreduce.engine.record;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;

/** Walks over records that lie one after another in an array. */
public class ArrayCursor implements RecordCursor {
    private final RecordView record = new RecordView();
    private byte[] array = new byte[0];
    private int position;
    private int end;

    public final void reset(Bytes records) {
        array = records.array();
        position = records.offset();
        end = position + records.length();
    }

    /** Called when the records run out. Returns whether it has {@link #reset} the cursor to one or more others. */
    protected boolean refill() throws IOException {
        return false;
    }

    @Override
    public final boolean next() throws IOException {
        if (position == end && !refill()) {
            return false;
        }
        position = record.moveTo(array, position);
        return true;
    }

    @Override
    public final Bytes key() {
        return record.key();
    }

    @Override
    public final Bytes value() {
        return record.value();
    }
}
