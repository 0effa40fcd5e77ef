package org.minihadoop.dfs.namenode.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Names one row of a {@link Table}. */
public final class Key<V> {
    private final Table<V> table;
    private final byte[] bytes;
    private final int hash;

    Key(Table<V> table, byte[] bytes) {
        this.table = table;
        this.bytes = bytes;
        this.hash = hash(bytes);
    }

    /** The least key that is greater than this one. */
    public Key<V> successor() {
        return new Key<>(table, Arrays.copyOf(bytes, bytes.length + 1));
    }

    long id() {
        return ByteBuffer.wrap(bytes).getLong(1);
    }

    Table<V> table() {
        return table;
    }

    byte[] bytes() {
        return bytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key<?> key && hash == key.hash && Arrays.equals(bytes, key.bytes);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Not {@code Arrays.hashCode}, whose small multiplier makes neighbouring ids collide. */
    private static int hash(byte[] bytes) {
        long mixed = 0;
        for (byte next : bytes) {
            mixed = (mixed + next) * 0x9E3779B97F4A7C15L;
        }
        return (int) (mixed >>> Integer.SIZE);
    }
}
