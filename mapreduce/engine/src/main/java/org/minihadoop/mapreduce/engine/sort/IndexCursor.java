package org.minihadoop.mapreduce.engine.sort;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.record.RecordView;

/** Walks over an arena's records in the order of its index. */
final class IndexCursor implements RecordCursor {
    private final RecordView record = new RecordView();
    private final Arena arena;
    private final byte[] bytes;
    private final long[] index;
    private final int end;
    private int position;
    private int touchedUpTo;

    IndexCursor(Arena arena, int from, int to) {
        this.arena = arena;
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
            touchedUpTo = arena.touch(position, end);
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
}
