package org.minihadoop.mapreduce.api;

/** Takes records. It has copied the key and value by the time it returns, so both may be reused. */
public interface Emitter<K, V> {
    void emit(K key, V value);
}
