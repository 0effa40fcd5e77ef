package org.minihadoop.mapreduce.engine.record;

import org.minihadoop.mapreduce.api.Bytes;

/** An order of serialized keys. */
public interface KeyOrder {
    /** By unsigned bytes. The sorter knows this one, and sorts by it with hardly a comparison. */
    KeyOrder BYTES = new KeyOrder() {
        @Override
        public int compare(Bytes left, Bytes right) {
            return left.compareTo(right);
        }

        @Override
        public boolean areEqual(Bytes left, Bytes right) {
            return left.equals(right);
        }

        @Override
        public long prefix(Bytes key) {
            return Long.reverseBytes(Octets.upToEight(key.array(), key.offset(), key.length()));
        }
    };

    int compare(Bytes left, Bytes right);

    default boolean areEqual(Bytes left, Bytes right) {
        return compare(left, right) == 0;
    }

    /** An unsigned number that is never larger for a smaller key, nor different for an equal one. */
    default long prefix(Bytes key) {
        return 0;
    }
}
