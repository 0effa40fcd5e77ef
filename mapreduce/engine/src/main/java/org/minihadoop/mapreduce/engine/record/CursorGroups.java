package org.minihadoop.mapreduce.engine.record;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;

/** Groups the records of a sorted cursor. It keeps one key and no value, so a group may be of any size. */
public final class CursorGroups implements Groups {
    private enum Position {
        /** The cursor is on the first record of a group that has not begun. */
        BEFORE_GROUP,
        BEFORE_FIRST_VALUE,
        ON_VALUE,
        AT_END
    }

    private final RecordCursor cursor;
    private final KeyOrder grouping;
    private final ByteSink keyCopy = new ByteSink();
    private Bytes key = new Bytes();
    private Position position;
    private long count;

    public CursorGroups(RecordCursor cursor, KeyOrder grouping) throws IOException {
        this.cursor = cursor;
        this.grouping = grouping;
        this.position = cursor.next() ? Position.BEFORE_GROUP : Position.AT_END;
    }

    @Override
    public boolean nextGroup() throws IOException {
        while (position != Position.BEFORE_GROUP) {
            if (position == Position.AT_END) {
                return false;
            }
            nextValue();
        }
        key = keyCopy.copyOf(cursor.key());
        position = Position.BEFORE_FIRST_VALUE;
        count++;
        return true;
    }

    /** The number of groups so far. */
    public long count() {
        return count;
    }

    @Override
    public Bytes key() {
        return key;
    }

    @Override
    public boolean nextValue() throws IOException {
        if (position == Position.BEFORE_FIRST_VALUE) {
            position = Position.ON_VALUE;
        } else if (position == Position.ON_VALUE) {
            if (!cursor.next()) {
                position = Position.AT_END;
            } else if (!grouping.areEqual(key, cursor.key())) {
                position = Position.BEFORE_GROUP;
            }
        }
        return position == Position.ON_VALUE;
    }

    /** The key that came with the current value, which a coarse grouping lets differ from {@link #key}. */
    public Bytes keyOfValue() {
        return cursor.key();
    }

    @Override
    public Bytes value() {
        return cursor.value();
    }
}
