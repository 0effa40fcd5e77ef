package org.minihadoop.mapreduce.engine.keyfields;

import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;

/** One {@code -k} option: the part of a key from one position to another. */
record KeyField(Position first, Position last, boolean isNumeric, boolean isReversed) {
    /** Both count from 1. In a last position, field 0 is the end of the key and character 0 the end of the field. */
    record Position(int field, int character) {}

    /** Null if the key has no such field. */
    @Nullable
    Bytes in(Bytes key, Bytes separator) {
        int fieldStart = startOfField(key, separator, first.field());
        if (fieldStart < 0 || fieldStart + first.character() > key.length()) {
            return null;
        }
        int start = fieldStart + first.character() - 1;
        return key.slice(start, Math.max(start, end(key, separator)));
    }

    private int end(Bytes key, Bytes separator) {
        int fieldStart = last.field() == 0 ? -1 : startOfField(key, separator, last.field());
        if (fieldStart < 0) {
            return key.length();
        }
        if (last.character() > 0) {
            return Math.min(key.length(), fieldStart + last.character());
        }
        int next = key.indexOf(separator, fieldStart);
        return next < 0 ? key.length() : next;
    }

    private static int startOfField(Bytes key, Bytes separator, int field) {
        int start = 0;
        for (int passed = 1; passed < field && start >= 0; passed++) {
            int next = key.indexOf(separator, start);
            start = next < 0 ? -1 : next + separator.length();
        }
        return start;
    }
}
