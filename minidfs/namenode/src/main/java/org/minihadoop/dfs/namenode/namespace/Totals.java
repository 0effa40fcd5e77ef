package org.minihadoop.dfs.namenode.namespace;

import org.minihadoop.dfs.namenode.store.Codec;

/**
 * The size of a tree, or a change in it.
 *
 * @param space bytes with every replica counted, and a block being written counted as full
 */
public record Totals(long files, long directories, long length, long space) {
    public static final Totals ZERO = new Totals(0, 0, 0, 0);
    public static final Totals ONE_DIRECTORY = new Totals(0, 1, 0, 0);

    static final Codec<Totals> CODEC = new Codec<>(
            (out, totals) -> out.number(totals.files)
                    .number(totals.directories)
                    .number(totals.length)
                    .number(totals.space),
            in -> new Totals(in.number(), in.number(), in.number(), in.number()));

    public long names() {
        return files + directories;
    }

    public Totals plus(Totals other) {
        return new Totals(
                files + other.files, directories + other.directories, length + other.length, space + other.space);
    }

    public Totals minus(Totals other) {
        return new Totals(
                files - other.files, directories - other.directories, length - other.length, space - other.space);
    }
}
