package org.minihadoop.mapreduce.api;

/** A number that is summed over a job's successful tasks. */
public interface Counter {
    void add(long amount);

    default void increment() {
        add(1);
    }
}
