package org.minihadoop.dfs.namenode.blocks;

import java.util.TreeMap;
import java.util.stream.LongStream;

/** A set of block ids, at little more than a byte each where ids are close together. */
public final class BlockSet {
    /** A page is as many consecutive ids as a {@code long} has bits. */
    static final int PAGE_SHIFT = 6;

    private final TreeMap<Long, Long> pages = new TreeMap<>();
    private long size;

    public void add(long id) {
        if (!contains(id)) {
            pages.merge(id >> PAGE_SHIFT, bitOf(id), (bits, bit) -> bits | bit);
            size++;
        }
    }

    public void remove(long id) {
        if (contains(id)) {
            pages.computeIfPresent(id >> PAGE_SHIFT, (page, bits) -> bits == bitOf(id) ? null : bits & ~bitOf(id));
            size--;
        }
    }

    public void set(long id, boolean isMember) {
        if (isMember) {
            add(id);
        } else {
            remove(id);
        }
    }

    public boolean contains(long id) {
        return size > 0 && (pages.getOrDefault(id >> PAGE_SHIFT, 0L) & bitOf(id)) != 0;
    }

    public long size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** In order. The set must not change while the stream is read. */
    public LongStream stream() {
        return pages.entrySet().stream().flatMapToLong(page -> idsIn(page.getKey(), page.getValue()));
    }

    /** A copy of the lowest ids. */
    public long[] first(int count) {
        return stream().limit(count).toArray();
    }

    public void moveAllTo(BlockSet other) {
        stream().forEach(other::add);
        clear();
    }

    public void clear() {
        pages.clear();
        size = 0;
    }

    static long bitOf(long id) {
        return 1L << (id & (Long.SIZE - 1));
    }

    static LongStream idsIn(long page, long bits) {
        return LongStream.iterate(bits, left -> left != 0, left -> left & (left - 1))
                .map(left -> (page << PAGE_SHIFT) + Long.numberOfTrailingZeros(left));
    }
}
