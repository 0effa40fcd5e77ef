package org.minihadoop.mapreduce.engine.record;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;

/** Sorted records as a reducer or combiner takes them: key by key, and each key's values in turn. */
public interface Groups {
    /** Moves to the next key, past any values that were not taken. */
    boolean nextGroup() throws IOException;

    /** The group's first key, valid until the next group. */
    Bytes key();

    boolean nextValue() throws IOException;

    /** Valid until the next value. */
    Bytes value();

    /** Passes over the values after this one that are known to be the same, and says how many they were. */
    default int skipRepeats() {
        return 0;
    }
}
