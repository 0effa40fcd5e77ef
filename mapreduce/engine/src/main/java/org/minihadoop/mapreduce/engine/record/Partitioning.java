package org.minihadoop.mapreduce.engine.record;

import org.minihadoop.mapreduce.api.Bytes;

/** Chooses the reduce of a serialized key. */
public interface Partitioning {
    /** From zero up to the number of reduces. */
    int partitionOf(Bytes key);

    /** By the hash that Hadoop gives its Text keys, so that they land in the same part files. */
    static Partitioning byHash(int partitions) {
        return new Partitioning() {
            @Override
            public int partitionOf(Bytes key) {
                return (key.hashCode() & Integer.MAX_VALUE) % partitions;
            }
        };
    }
}
