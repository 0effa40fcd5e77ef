package org.minihadoop.mapreduce.engine.sort;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.RecordView;

/**
 * Serialized records, and an index with a long for each: the record's offset in the low half, and in the high half its
 * partition at first, then whatever part of its key it is being sorted by.
 */
final class Arena {
    static final int FULL = -1;

    private static final int LOOK_AHEAD = 48;
    private static final int CACHE_LINE = 64;

    private final SortMemory memory;
    private byte[] bytes;
    private long[] index;
    private int used;
    private int count;

    @SuppressWarnings("UnusedVariable") // Storing the sum keeps the compiler from dropping the reads.
    private int touched;

    Arena(SortMemory memory) {
        this.memory = memory;
        this.bytes = memory.arena(0);
        this.index = memory.index(0);
    }

    static long entry(int rank, int offset) {
        return (long) rank << Integer.SIZE | offset;
    }

    static int rankOf(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    /** Adds a record after {@code gap} spare bytes, and returns its offset, or {@link #FULL}. */
    int add(int partition, Bytes key, Bytes value, int gap) {
        if (!hasRoomFor(gap + RecordView.sizeBound(key, value)) || (count == index.length && !growIndex())) {
            return FULL;
        }
        int offset = used + gap;
        used = RecordView.write(key, value, bytes, offset);
        index[count++] = entry(partition, offset);
        return offset;
    }

    /** Sets aside bytes that the index does not know of, and returns their offset, or {@link #FULL}. */
    int allocate(long length) {
        if (!hasRoomFor(length)) {
            return FULL;
        }
        used += (int) length;
        return used - (int) length;
    }

    /**
     * Sorted records are scattered over memory. This reads a little of the next few in the index, so that their cache
     * misses overlap, and returns where it stopped.
     */
    int touch(int from, int limit) {
        int to = Math.min(limit, from + LOOK_AHEAD);
        int sum = 0;
        for (int i = from; i < to; i++) {
            int offset = (int) index[i];
            sum += bytes[offset] + bytes[Math.min(offset + CACHE_LINE, bytes.length - 1)];
        }
        touched = sum;
        return to;
    }

    byte[] bytes() {
        return bytes;
    }

    long[] index() {
        return index;
    }

    int count() {
        return count;
    }

    void clear() {
        used = 0;
        count = 0;
    }

    private boolean hasRoomFor(long length) {
        return length <= bytes.length - used || growBytes(used + length);
    }

    private boolean growBytes(long needed) {
        if (needed > memory.mostBytes()) {
            return false;
        }
        bytes = memory.arena((int) needed);
        return true;
    }

    private boolean growIndex() {
        if (count == memory.mostEntries()) {
            return false;
        }
        index = memory.index(count + 1);
        return true;
    }
}
