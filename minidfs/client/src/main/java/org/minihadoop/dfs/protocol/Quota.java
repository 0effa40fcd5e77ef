package org.minihadoop.dfs.protocol;

/** The most names, and the most bytes with every replica counted, that a directory's tree may hold. */
public record Quota(long names, long bytes) {
    public static final long UNLIMITED = -1;
    /** In a request to set a quota, leaves that one of the two as it is. */
    public static final long UNCHANGED = Long.MAX_VALUE;

    public static final Quota NONE = new Quota(UNLIMITED, UNLIMITED);
}
