package org.minihadoop.dfs.namenode.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** The store as it was after one batch. Each holder closes it once, and the last to do so frees it. */
public final class Snapshot implements Rows, AutoCloseable {
    private final Database database;
    private final RowCache cache;
    private final PageCache pages;
    private final long version;
    private final Database.View view;
    private final AtomicInteger holders = new AtomicInteger(1);

    Snapshot(Database database, RowCache cache, PageCache pages, long version) {
        this.database = database;
        this.cache = cache;
        this.pages = pages;
        this.version = version;
        this.view = database.openView();
    }

    @Override
    public <V> Optional<V> get(Key<V> key) {
        RowCache.Entry<V> entry = cache.find(key, version);
        if (entry == null) {
            entry = new RowCache.Entry<>(key, database.get(view, key), version);
            cache.rememberRead(entry);
        }
        return entry.row();
    }

    @Override
    public <V> List<V> scan(Key<V> first, Key<V> end, int limit) {
        return database.scan(view, first, end, limit);
    }

    @Override
    public <V> List<V> scanWithinId(Key<V> first, int limit) {
        return pages.get(first, limit, version, () -> scan(first, first.table().key(first.id() + 1), limit));
    }

    @Override
    public <V> void prefetch(Key<V> first, Key<V> end, Function<V, Key<V>> keyOf) {
        for (V row : scan(first, end, RowCache.SLOTS)) {
            cache.rememberRead(new RowCache.Entry<>(keyOf.apply(row), Optional.of(row), version));
        }
    }

    @Override
    public void close() {
        if (holders.decrementAndGet() == 0) {
            database.closeView(view);
        }
    }

    long version() {
        return version;
    }

    boolean tryHold() {
        return holders.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }
}
