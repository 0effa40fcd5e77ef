package org.minihadoop.mapreduce.api;

import java.io.IOException;
import java.io.Serializable;

/**
 * Turns each key and its values into any number of records. It is serialized with whatever it refers to, and each task
 * gets its own copy.
 */
@FunctionalInterface
public interface Reducer<K, V, A, B> extends Serializable {
    /** The values stream past, so they can be walked over only once, however many there are. */
    void reduce(K key, Iterable<V> values, Context<A, B> out) throws IOException;

    /** Runs before a task's first key. */
    default void setUp(Context<A, B> out) throws IOException {}

    /** Runs after a task's last key. */
    default void cleanUp(Context<A, B> out) throws IOException {}

    /** Emits each key with the sum of its values. */
    static <K> Reducer<K, Long, K, Long> sum() {
        return new StockReducers.Sum<>();
    }

    /** Emits every record as it is, which sorts them. */
    static <K, V> Reducer<K, V, K, V> identity() {
        return new StockReducers.Identity<>();
    }
}
