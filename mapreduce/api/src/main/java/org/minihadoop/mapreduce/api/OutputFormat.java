package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;

/** A file format of your own, for {@link Output#of}. */
@FunctionalInterface
public interface OutputFormat<K, V> extends Serializable {
    /** Begins one file. The engine buffers, compresses and closes the stream. */
    Writer<K, V> open(OutputStream out) throws IOException;

    @FunctionalInterface
    interface Writer<K, V> {
        void write(K key, V value) throws IOException;

        /** Writes whatever follows the last record. */
        default void finish() throws IOException {}
    }
}
