package org.minihadoop.dfs.protocol;

/**
 * The bytes of a disk, a node or a cluster.
 *
 * @param used what the file system's own data takes
 */
public record Space(long capacity, long used, long remaining) {
    public static final Space NONE = new Space(0, 0, 0);

    public long usedByOthers() {
        return Math.max(0, capacity - used - remaining);
    }

    public Space plus(Space other) {
        return new Space(capacity + other.capacity, used + other.used, remaining + other.remaining);
    }
}
