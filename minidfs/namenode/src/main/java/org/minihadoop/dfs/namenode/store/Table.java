package org.minihadoop.dfs.namenode.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * Rows of one type, in the order of their keys. A key starts with an id that is not negative.
 *
 * @param isCached whether rows are small, and likely to be read again
 */
public record Table<V>(char tag, Codec<V> codec, boolean isCached) {
    public Key<V> key(long id) {
        return key(id, new byte[0]);
    }

    public Key<V> key(long id, int index) {
        return key(id, ByteBuffer.allocate(Integer.BYTES).putInt(index).array());
    }

    public Key<V> key(long id, byte[] suffix) {
        ByteBuffer bytes = ByteBuffer.allocate(1 + Long.BYTES + suffix.length);
        return new Key<>(this, bytes.put((byte) tag).putLong(id).put(suffix).array());
    }

    /** Names sort by their signed bytes, as in Hadoop's listings, whereas RocksDB compares bytes without a sign. */
    public Key<V> key(long id, String name) {
        byte[] bytes = name.getBytes(UTF_8);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= Byte.MIN_VALUE;
        }
        return key(id, bytes);
    }

    /** A key after every row of this table. */
    public Key<V> end() {
        return key(-1);
    }
}
