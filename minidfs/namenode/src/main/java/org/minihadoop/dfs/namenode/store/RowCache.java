package org.minihadoop.dfs.namenode.store;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of decoded rows, shared by all snapshots without a lock. Each slot knows the version at which any of
 * its keys was last written. A row read at one version is also the row at another, if that write precedes both.
 */
final class RowCache {
    static final int SLOTS = 1 << 15;

    record Entry<V>(Key<V> key, Optional<V> row, long version) {}

    private final AtomicReferenceArray<@Nullable Entry<?>> entries = new AtomicReferenceArray<>(SLOTS);
    private final AtomicLongArray lastWritten = new AtomicLongArray(SLOTS);

    @SuppressWarnings("unchecked") // Equal keys belong to one table.
    <V> @Nullable Entry<V> find(Key<V> key, long version) {
        int slot = slotOf(key);
        Entry<?> entry = entries.get(slot);
        boolean isCurrent =
                entry != null && entry.key().equals(key) && lastWritten.get(slot) <= Math.min(version, entry.version());
        return isCurrent ? (Entry<V>) entry : null;
    }

    void rememberRead(Entry<?> entry) {
        if (entry.key().table().isCached()) {
            entries.lazySet(slotOf(entry.key()), entry);
        }
    }

    /** Must be called before a snapshot of the entry's version is published. */
    void rememberWritten(Entry<?> entry) {
        if (entry.key().table().isCached()) {
            lastWritten.set(slotOf(entry.key()), entry.version());
            rememberRead(entry);
        }
    }

    private static int slotOf(Key<?> key) {
        return key.hashCode() & (SLOTS - 1);
    }
}
