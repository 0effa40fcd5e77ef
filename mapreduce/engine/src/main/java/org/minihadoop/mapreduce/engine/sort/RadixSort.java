package org.minihadoop.mapreduce.engine.sort;

import java.util.Arrays;

/** Sorts index entries by their high half, unsigned, keeping equal ones in order. Bits that never differ cost no pass. */
final class RadixSort {
    private static final int INSERTION_LIMIT = 24;
    private static final int MOST_BITS = 11;

    private final long[] entries;
    private final long[] scratch;
    /** Counts for each level of recursion. A level takes four bits or more. */
    private final int[][] countsByLevel = new int[Integer.SIZE / 4][1 << MOST_BITS];

    RadixSort(long[] entries, long[] scratch) {
        this.entries = entries;
        this.scratch = scratch;
    }

    void sort(int from, int to) {
        sort(from, to, 0);
    }

    private void sort(int from, int to, int level) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(from, to);
            return;
        }
        int differing = differingBits(from, to);
        if (differing == 0) {
            return;
        }
        int highest = Integer.SIZE - Integer.numberOfLeadingZeros(differing);
        int bits = Math.min(Math.min(highest, MOST_BITS), Integer.SIZE - 1 - Integer.numberOfLeadingZeros(to - from));
        int[] ends = countsByLevel[level];
        distribute(from, to, Integer.SIZE + highest - bits, bits, ends);
        for (int bucket = 0, start = from; bucket < 1 << bits && bits < highest; start = ends[bucket++]) {
            if (ends[bucket] - start > 1) {
                sort(start, ends[bucket], level + 1);
            }
        }
    }

    private int differingBits(int from, int to) {
        long first = entries[from];
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= entries[i] ^ first;
        }
        return Arena.rankOf(differing);
    }

    /** Moves each entry to the bucket of its digit, and leaves in {@code positions} where each bucket ends. */
    private void distribute(int from, int to, int shift, int bits, int[] positions) {
        int mask = (1 << bits) - 1;
        count(from, to, shift, mask, positions);
        for (int i = from; i < to; i++) {
            scratch[positions[(int) (entries[i] >>> shift) & mask]++] = entries[i];
        }
        System.arraycopy(scratch, from, entries, from, to - from);
    }

    private void count(int from, int to, int shift, int mask, int[] starts) {
        Arrays.fill(starts, 0, mask + 1, 0);
        for (int i = from; i < to; i++) {
            starts[(int) (entries[i] >>> shift) & mask]++;
        }
        for (int bucket = 0, start = from; bucket <= mask; bucket++) {
            int size = starts[bucket];
            starts[bucket] = start;
            start += size;
        }
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long entry = entries[i];
            int place = i;
            for (; place > from && entries[place - 1] >>> Integer.SIZE > entry >>> Integer.SIZE; place--) {
                entries[place] = entries[place - 1];
            }
            entries[place] = entry;
        }
    }
}
