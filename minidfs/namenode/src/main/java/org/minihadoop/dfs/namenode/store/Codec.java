package org.minihadoop.dfs.namenode.store;

import java.util.function.BiConsumer;
import java.util.function.Function;

/** The binary form of one type. */
public record Codec<V>(BiConsumer<Encoder, V> writer, Function<Decoder, V> reader) {
    public static final Codec<Long> NUMBER = new Codec<>(Encoder::number, Decoder::number);
    public static final Codec<String> TEXT = new Codec<>(Encoder::text, Decoder::text);

    public byte[] encode(V value) {
        return new Encoder().value(this, value).toByteArray();
    }

    public V decode(byte[] bytes) {
        return new Decoder(bytes).value(this);
    }
}
