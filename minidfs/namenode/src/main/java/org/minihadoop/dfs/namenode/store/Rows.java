package org.minihadoop.dfs.namenode.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A view of the store. A read that the disk fails throws {@code UncheckedIOException}. */
public interface Rows {
    <V> Optional<V> get(Key<V> key);

    /** Up to {@code limit} rows, from {@code first} up to but not including {@code end}. */
    <V> List<V> scan(Key<V> first, Key<V> end, int limit);

    /** As {@link #scan}, up to the last row with the same id as {@code first}. The answer may come from a cache. */
    <V> List<V> scanWithinId(Key<V> first, int limit);

    /** Scans rows into the cache, which costs a fraction of getting them one by one. It changes no answer. */
    <V> void prefetch(Key<V> first, Key<V> end, Function<V, Key<V>> keyOf);
}
