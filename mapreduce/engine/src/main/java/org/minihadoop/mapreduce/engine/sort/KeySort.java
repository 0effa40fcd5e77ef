package org.minihadoop.mapreduce.engine.sort;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.Octets;
import org.minihadoop.mapreduce.engine.record.RecordView;

/**
 * Sorts an arena's index by partition and key, keeping equal keys in order. Keys that sort as bytes are radix-sorted on
 * the four bytes after whatever they share, and each tie likewise, so a long common prefix costs one look at each key.
 */
final class KeySort {
    /** Keys that are prefixes of one another could otherwise tie as many times as they are long. */
    private static final int MOST_ROUNDS = 32;

    private static final int ALL_EQUAL = -1;
    /** About as many records as the processor's cache keeps from one round to the next. */
    private static final int CACHED_RECORDS = 4096;

    private final Arena arena;
    private final byte[] bytes;
    private final long[] index;
    private final long[] scratch;
    private final int count;
    private final KeyOrder order;
    private final RadixSort radixSort;
    private final RecordView left = new RecordView();
    private final RecordView right = new RecordView();

    KeySort(Arena arena, long[] scratch, KeyOrder order) {
        this.arena = arena;
        this.bytes = arena.bytes();
        this.index = arena.index();
        this.count = arena.count();
        this.scratch = scratch;
        this.order = order;
        this.radixSort = new RadixSort(index, scratch);
    }

    /** Returns where in the index each partition begins, and then where the last ends. */
    int[] byPartition(int partitions) {
        radixSort.sort(0, count);
        int[] starts = new int[partitions + 1];
        for (int partition = 0; partition < partitions; partition++) {
            int start = starts[partition];
            boolean isEmpty = start == count || Arena.rankOf(index[start]) != partition;
            starts[partition + 1] = isEmpty ? start : endOfTie(start, count);
        }
        return starts;
    }

    void byKey(int from, int to) {
        if (to - from < 2) {
            return;
        }
        if (order == KeyOrder.BYTES) {
            byBytes(from, to, 0, 0);
            return;
        }
        for (int i = from; i < to; i++) {
            index[i] = Arena.entry(Arena.rankOf(order.prefix(keyAt(left, index[i]))), (int) index[i]);
        }
        radixSort.sort(from, to);
        for (int start = from, end; start < to; start = end) {
            end = endOfTie(start, to);
            mergeSort(start, end);
        }
    }

    private void byBytes(int from, int to, int knownShared, int round) {
        int shared = sharedLength(from, to, knownShared);
        if (shared == ALL_EQUAL) {
            return;
        }
        rankByBytesAt(from, to, shared);
        radixSort.sort(from, to);
        int touchedUpTo = to - from > CACHED_RECORDS ? from : to;
        for (int start = from, end; start < to; start = end) {
            end = endOfTie(start, to);
            if (end - start > 1 && end > touchedUpTo) {
                touchedUpTo = arena.touch(Math.max(start, touchedUpTo), to);
            }
            if (end - start > 1 && round < MOST_ROUNDS) {
                byBytes(start, end, shared, round + 1);
            } else if (end - start > 1) {
                mergeSort(start, end);
            }
        }
    }

    /** How many leading bytes all these keys share, or {@link #ALL_EQUAL}. */
    private int sharedLength(int from, int to, int known) {
        Bytes first = keyAt(left, index[from]);
        int shared = first.length();
        boolean areAllEqual = true;
        for (int i = from + 1; i < to && (areAllEqual || shared > known); i++) {
            Bytes key = keyAt(right, index[i]);
            shared = sharedLength(first, key, known, Math.min(shared, key.length()));
            areAllEqual &= shared == first.length() && shared == key.length();
        }
        return areAllEqual ? ALL_EQUAL : shared;
    }

    private int sharedLength(Bytes one, Bytes other, int known, int most) {
        for (int at = known; at < most; at += Long.BYTES) {
            long difference = Octets.upToEight(bytes, one.offset() + at, most - at)
                    ^ Octets.upToEight(bytes, other.offset() + at, most - at);
            if (difference != 0) {
                return at + Long.numberOfTrailingZeros(difference) / Byte.SIZE;
            }
        }
        return most;
    }

    private void rankByBytesAt(int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            Bytes key = keyAt(left, index[i]);
            int remaining = key.length() - depth;
            int rank = Integer.reverseBytes((int) Octets.upToEight(bytes, key.offset() + depth, remaining));
            // A key that goes on with zeros must not tie with one that has ended, or the tie would never break.
            index[i] = Arena.entry(rank == 0 && remaining > 0 ? 1 : rank, (int) index[i]);
        }
    }

    private int endOfTie(int start, int limit) {
        int rank = Arena.rankOf(index[start]);
        int end = start + 1;
        while (end < limit && Arena.rankOf(index[end]) == rank) {
            end++;
        }
        return end;
    }

    private void mergeSort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(from, middle);
        mergeSort(middle, to);
        System.arraycopy(index, from, scratch, from, middle - from);
        for (int low = from, high = middle, out = from; low < middle; out++) {
            boolean isHighFirst = high < to && order.compare(keyAt(left, scratch[low]), keyAt(right, index[high])) > 0;
            index[out] = isHighFirst ? index[high++] : scratch[low++];
        }
    }

    private Bytes keyAt(RecordView view, long entry) {
        view.moveTo(bytes, (int) entry);
        return view.key();
    }
}
