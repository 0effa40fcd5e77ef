package org.minihadoop.mapreduce.engine.sort;

import java.util.Arrays;

/**
 * The arrays in which a worker sorts. They grow on demand, so that a small job touches little, up to a budget of which
 * records get three quarters. A worker keeps them from task to task, as fresh memory costs more than sorting in it.
 */
public final class SortMemory {
    private static final int GROWTH = 4;
    private static final int FIRST_BYTES = 1 << 16;
    private static final int FIRST_ENTRIES = 1 << 10;

    private final int mostBytes;
    private final int mostEntries;
    private final int mostScratch;
    private byte[] arena = new byte[0];
    private long[] index = new long[0];
    private long[] scratch = new long[0];

    public SortMemory(int budgetBytes) {
        int longs = budgetBytes / 4 / Long.BYTES;
        mostBytes = budgetBytes - longs * Long.BYTES;
        mostScratch = Integer.highestOneBit(longs * 2 / 3);
        mostEntries = Math.min(longs - mostScratch, mostScratch / 4 * 3);
    }

    public int mostBytes() {
        return mostBytes;
    }

    int mostEntries() {
        return mostEntries;
    }

    /** A power of two, and more than {@link #mostEntries}. */
    int mostScratch() {
        return mostScratch;
    }

    /** The array for records, grown if need be, with its contents kept. */
    public byte[] arena(int needed) {
        if (needed > arena.length) {
            arena = Arrays.copyOf(arena, sizeFor(needed, FIRST_BYTES, mostBytes));
        }
        return arena;
    }

    /** The array with an entry for each record, grown if need be, with its contents kept. */
    long[] index(int needed) {
        if (needed > index.length) {
            index = Arrays.copyOf(index, sizeFor(needed, FIRST_ENTRIES, mostEntries));
        }
        return index;
    }

    /** Room for a hash table while records arrive, and for the sort afterwards. Growing it loses its contents. */
    long[] scratch(int needed) {
        if (needed > scratch.length) {
            scratch = new long[sizeFor(needed, FIRST_ENTRIES, mostScratch)];
        }
        return scratch;
    }

    /** Steps down from the limit, so that the array being copied is never more than a quarter of it. */
    private static int sizeFor(int needed, int least, int most) {
        int size = most;
        while (size / GROWTH >= Math.max(needed, least)) {
            size /= GROWTH;
        }
        return size;
    }
}
