package org.minihadoop.mapreduce.engine.sort;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.record.RecordView;

/** Walks over an arena's records in the order of its index. */
final class IndexCursor implements RecordCursor {
    private static final int LOOK_AHEAD = 32;
    private static final int CACHE_LINE = 64;

    private final RecordView record = new RecordView();
    private final byte[] bytes;
    private final long[] index;
    private final int end;
    private int position;
    private int touchedUpTo;

    @SuppressWarnings("UnusedVariable") // Storing the sum keeps the compiler from dropping the reads.
    private int touched;

    IndexCursor(Arena arena, int from, int to) {
        this.bytes = arena.bytes();
        this.index = arena.index();
        this.position = from;
        this.touchedUpTo = from;
        this.end = to;
    }

    @Override
    public boolean next() {
        if (position == touchedUpTo) {
            if (position == end) {
                return false;
            }
            touchAhead();
        }
        record.moveTo(bytes, (int) index[position++]);
        return true;
    }

    /** Where the current record lies in the arena. */
    int offset() {
        return (int) index[position - 1];
    }

    @Override
    public Bytes key() {
        return record.key();
    }

    @Override
    public Bytes value() {
        return record.value();
    }

    /** Sorted records are scattered over memory. Reading a byte of each of the next few lets their misses overlap. */
    private void touchAhead() {
        touchedUpTo = Math.min(end, position + LOOK_AHEAD);
        int sum = 0;
        for (int i = position; i < touchedUpTo; i++) {
            int offset = (int) index[i];
            sum += bytes[offset] + bytes[Math.min(offset + CACHE_LINE, bytes.length - 1)];
        }
        touched = sum;
    }
}
