package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.function.Consumer;

/** A file format of your own, for {@link Input#of}. */
@FunctionalInterface
public interface InputFormat<R> extends Serializable {
    /** Hands over each record that begins inside the part, reading past its end to finish the last if need be. */
    void read(Part part, Consumer<R> records) throws IOException;

    /** Whether records can be found from any offset. If not, and for compressed files, a part is a whole file. */
    default boolean isSplittable() {
        return false;
    }

    /** @param in the file from {@code start} to its end, decompressed; the engine closes it */
    record Part(String file, long start, long end, InputStream in) {}
}
