package org.minihadoop.mapreduce.engine.record;

import java.util.ArrayList;
import java.util.List;
import org.minihadoop.mapreduce.api.Bytes;

/** Gives each reduce a range of keys, so that their outputs in turn are sorted. */
public final class RangePartitioning implements Partitioning {
    private final KeyOrder order;
    private final Bytes[] boundaries;
    private final long[] prefixes;

    /** @param boundaries the first key of each partition after the first */
    public RangePartitioning(List<Bytes> boundaries, KeyOrder order) {
        this.order = order;
        this.boundaries = boundaries.toArray(new Bytes[0]);
        this.prefixes = new long[boundaries.size()];
        for (int i = 0; i < prefixes.length; i++) {
            prefixes[i] = order.prefix(boundaries.get(i)) >>> 1;
        }
    }

    /** The boundaries that divide a sample of keys evenly; none if it is empty. */
    public static List<Bytes> boundariesOf(List<Bytes> sample, KeyOrder order, int partitions) {
        List<Bytes> sorted = new ArrayList<>(sample);
        sorted.sort(order::compare);
        List<Bytes> boundaries = new ArrayList<>();
        for (int i = 1; i < partitions && !sorted.isEmpty(); i++) {
            boundaries.add(sorted.get((int) ((long) i * sorted.size() / partitions)));
        }
        return boundaries;
    }

    /** A binary search that branches only where prefixes tie, since which half a key is in cannot be predicted. */
    @Override
    public int partitionOf(Bytes key) {
        long prefix = order.prefix(key) >>> 1;
        int first = 0;
        for (int candidates = prefixes.length + 1; candidates > 1; ) {
            int half = candidates / 2;
            int boundary = first + half - 1;
            long difference = prefix - prefixes[boundary];
            if (difference == 0) {
                difference = order.compare(key, boundaries[boundary]);
            }
            first += half & ~(int) (difference >> (Long.SIZE - 1));
            candidates -= half;
        }
        return first;
    }
}
