package org.minihadoop.dfs.namenode.store;

import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The last few scans of rows that share an id, which are directory listings. As in {@link RowCache}, a page holds for
 * any version as long as the last write under its id precedes both that version and its own.
 */
final class PageCache {
    private static final int PAGES = 16;
    private static final int WRITE_SLOTS = 1 << 12;
    private static final int MAX_PAGE_ROWS = 1024;

    private record Page(Key<?> first, int limit, List<?> rows, long version) {}

    private final AtomicReferenceArray<@Nullable Page> pages = new AtomicReferenceArray<>(PAGES);
    private final AtomicLongArray lastWritten = new AtomicLongArray(WRITE_SLOTS);

    @SuppressWarnings("unchecked") // Equal keys belong to one table.
    <V> List<V> get(Key<V> first, int limit, long version, Supplier<List<V>> scan) {
        int slot = first.hashCode() & (PAGES - 1);
        Page page = pages.get(slot);
        if (page != null
                && page.first().equals(first)
                && page.limit() == limit
                && lastWritten.get(writeSlotOf(first)) <= Math.min(version, page.version())) {
            return (List<V>) page.rows();
        }
        List<V> rows = List.copyOf(scan.get());
        if (rows.size() <= MAX_PAGE_ROWS) {
            pages.lazySet(slot, new Page(first, limit, rows, version));
        }
        return rows;
    }

    /** Must be called before a snapshot of the change's version is published. */
    void noteWritten(RowCache.Entry<?> change) {
        lastWritten.lazySet(writeSlotOf(change.key()), change.version());
    }

    private static int writeSlotOf(Key<?> key) {
        return (Long.hashCode(key.id()) ^ (key.table().tag() * 61)) & (WRITE_SLOTS - 1);
    }
}
