package org.minihadoop.mapreduce.api;

import java.io.Serializable;

/** Chooses the reducer of a key. It must give the same answer in every JVM, which an enum's hash code does not. */
@FunctionalInterface
public interface Partitioner<K> extends Serializable {
    /** Any number: the key goes to the reducer whose number is this one modulo {@code reducers}. */
    int partition(K key, int reducers);
}
