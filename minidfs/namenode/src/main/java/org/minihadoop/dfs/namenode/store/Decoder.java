package org.minihadoop.dfs.namenode.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads what an {@link Encoder} wrote. Its input has always passed a checksum. */
public final class Decoder {
    private final byte[] buffer;
    private int position;

    public Decoder(byte[] buffer) {
        this.buffer = buffer;
    }

    public long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer[position++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    public int integer() {
        return Math.toIntExact(number());
    }

    public boolean flag() {
        return number() != 0;
    }

    public byte[] bytes() {
        int length = integer();
        position += length;
        return Arrays.copyOfRange(buffer, position - length, position);
    }

    public String text() {
        int length = integer();
        position += length;
        return new String(buffer, position - length, length, UTF_8);
    }

    public <V> V value(Codec<V> codec) {
        return codec.reader().apply(this);
    }

    public <V> Optional<V> optional(Codec<V> codec) {
        return flag() ? Optional.of(value(codec)) : Optional.empty();
    }

    public <V> List<V> list(Codec<V> codec) {
        List<V> values = new ArrayList<>();
        for (int left = integer(); left > 0; left--) {
            values.add(value(codec));
        }
        return List.copyOf(values);
    }
}
