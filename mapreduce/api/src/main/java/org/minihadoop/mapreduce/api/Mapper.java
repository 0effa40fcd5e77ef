package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.io.Serializable;

/**
 * Turns each input record into any number of keys and values. It is serialized with whatever it refers to, and each
 * task gets its own copy.
 */
@FunctionalInterface
public interface Mapper<R, K, V> extends Serializable {
    void map(R record, Context<K, V> out) throws IOException;

    /** Runs before a task's first record. */
    default void setUp(Context<K, V> out) throws IOException {}

    /** Runs after a task's last record. */
    default void cleanUp(Context<K, V> out) throws IOException {}
}
