package org.minihadoop.dfs.datanode.format;

/**
 * How far a replica reaches. The sum of a short last chunk changes as the replica grows, so it goes with the length.
 *
 * @param tailSum of the bytes after the last whole chunk; zero if there are none
 */
public record Extent(long length, int tailSum) {
    public static final Extent EMPTY = new Extent(0, 0);
}
