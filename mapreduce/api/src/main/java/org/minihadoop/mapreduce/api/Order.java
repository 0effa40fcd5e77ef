package org.minihadoop.mapreduce.api;

import java.io.Serializable;

/** A comparator that can travel to the workers. */
@FunctionalInterface
public interface Order<K> extends Serializable {
    int compare(K left, K right);
}
