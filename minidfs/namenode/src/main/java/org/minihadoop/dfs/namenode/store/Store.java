package org.minihadoop.dfs.namenode.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/**
 * The live store. One thread reads and changes it through {@link ChangingRows}, and ends each batch with
 * {@link #commit}. Any thread may take a {@link #snapshot}.
 */
public final class Store implements ChangingRows, Closeable {
    private static final Key<Long> LAST_TXID = new Table<>('T', Codec.NUMBER, false).key(0);

    private final Database database;
    private final RowCache cache = new RowCache();
    private final PageCache pages = new PageCache();
    private Map<Key<?>, RowCache.Entry<?>> changes = new HashMap<>();
    private volatile Snapshot published;
    private volatile boolean isClosed;

    private Store(Database database) {
        this.database = database;
        this.published = new Snapshot(database, cache, pages, 0);
    }

    /** Opens the files of a checkpoint, or an empty store if the directory has none. */
    public static Store open(Path directory) throws IOException {
        return new Store(Database.open(directory));
    }

    @Override
    @SuppressWarnings("unchecked") // Equal keys belong to one table.
    public <V> Optional<V> get(Key<V> key) {
        RowCache.Entry<V> change = (RowCache.Entry<V>) changes.get(key);
        return change == null ? published.get(key) : change.row();
    }

    @Override
    public <V> List<V> scan(Key<V> first, Key<V> end, int limit) {
        return published.scan(first, end, limit);
    }

    @Override
    public <V> List<V> scanWithinId(Key<V> first, int limit) {
        return published.scanWithinId(first, limit);
    }

    @Override
    public <V> void prefetch(Key<V> first, Key<V> end, Function<V, Key<V>> keyOf) {
        published.prefetch(first, end, keyOf);
    }

    @Override
    public <V> void put(Key<V> key, V value) {
        change(key, Optional.of(value));
    }

    @Override
    public void remove(Key<?> key) {
        change(key, Optional.empty());
    }

    /** Shows readers the batch in hand, whose last edit is {@code txid}. */
    public void commit(long txid) throws IOException {
        put(LAST_TXID, txid);
        database.write(changes.values());
        for (RowCache.Entry<?> change : changes.values()) {
            cache.rememberWritten(change);
            pages.noteWritten(change);
        }
        changes = new HashMap<>();
        Snapshot previous = published;
        published = new Snapshot(database, cache, pages, previous.version() + 1);
        previous.close();
    }

    public Snapshot snapshot() throws ClusterException {
        while (!isClosed) {
            Snapshot latest = published;
            if (latest.tryHold()) {
                return latest;
            }
        }
        throw new ClusterException(ErrorCode.UNREACHABLE, "The NameNode is shutting down.");
    }

    /** Drops rows of a table that is not cached, outside any batch and from any thread. */
    public <V> void removeRange(Key<V> first, Key<V> end) throws IOException {
        database.removeRange(first, end);
    }

    /** Makes a directory of hard links to the store as it was after some recent batch, and returns that one's txid. */
    public long checkpoint(Path target) throws IOException {
        return database.checkpoint(target, LAST_TXID).orElse(0L);
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            isClosed = true;
            published.close();
            database.close();
        }
    }

    private <V> void change(Key<V> key, Optional<V> row) {
        changes.put(key, new RowCache.Entry<>(key, row, published.version() + 1));
    }
}
