package org.minihadoop.dfs.namenode.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Writes the binary form of rows, edits and manifests. {@link Decoder} reads it. */
public final class Encoder {
    private static final int LONGEST_NUMBER_BYTES = 10;

    private byte[] buffer = new byte[128];
    private int size;

    /** Seven bits a byte, so that small numbers are short. */
    public Encoder number(long value) {
        reserve(LONGEST_NUMBER_BYTES);
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            buffer[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[size++] = (byte) rest;
        return this;
    }

    public Encoder flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public Encoder bytes(byte[] value) {
        number(value.length).reserve(value.length);
        System.arraycopy(value, 0, buffer, size, value.length);
        size += value.length;
        return this;
    }

    public Encoder text(String value) {
        return bytes(value.getBytes(UTF_8));
    }

    public <V> Encoder value(Codec<V> codec, V value) {
        codec.writer().accept(this, value);
        return this;
    }

    public <V> Encoder optional(Codec<V> codec, Optional<V> value) {
        flag(value.isPresent());
        return value.isPresent() ? value(codec, value.get()) : this;
    }

    public <V> Encoder list(Codec<V> codec, List<V> values) {
        number(values.size());
        for (V value : values) {
            value(codec, value);
        }
        return this;
    }

    public int size() {
        return size;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer, size);
    }

    private void reserve(int more) {
        if (buffer.length - size < more) {
            buffer = Arrays.copyOf(buffer, Math.max(2 * buffer.length, size + more));
        }
    }
}
