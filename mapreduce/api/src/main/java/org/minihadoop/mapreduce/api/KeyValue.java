package org.minihadoop.mapreduce.api;

/** An input record that has both a key and a value. */
public record KeyValue<K, V>(K key, V value) {}
