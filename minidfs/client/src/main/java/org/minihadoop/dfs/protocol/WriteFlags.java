package org.minihadoop.dfs.protocol;

/** The flag bits of {@code create} and {@code append}, and of {@code setXAttr}. */
public final class WriteFlags {
    public static final int CREATE = 1;
    public static final int OVERWRITE = 2;
    public static final int APPEND = 4;
    /** An append that starts a block instead of filling the last one. */
    public static final int NEW_BLOCK = 32;
    /** A file of plain replicas, even in a directory where an Apache cluster would use erasure coding. */
    public static final int REPLICATED = 128;

    public static final int XATTR_CREATE = 1;
    public static final int XATTR_REPLACE = 2;

    private WriteFlags() {}
}
