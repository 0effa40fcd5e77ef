package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;

/** The ids from {@code first} up to but not including {@code end}. */
public record IdRange(long first, long end) {
    static final Codec<IdRange> CODEC = new Codec<>(
            (out, range) -> out.number(range.first).number(range.end), in -> new IdRange(in.number(), in.number()));
}
