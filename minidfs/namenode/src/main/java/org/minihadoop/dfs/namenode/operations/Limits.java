package org.minihadoop.dfs.namenode.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.protocol.FsPath;

/** The bounds on names and files. */
public record Limits(
        int nameBytes, long minBlockSize, int blocksPerFile, int replication, int xattrsPerInode, int xattrBytes) {
    private static final int MAX_DEPTH = 1000;
    private static final int MAX_PATH_LENGTH = 8000;
    private static final int MAX_OWNER_LENGTH = 255;
    /** Far above real use, and low enough that no sum of reserved space overflows. */
    private static final long MAX_BLOCK_SIZE = 1L << 40;

    public static Limits from(Settings settings) {
        return new Limits(
                settings.integer("dfs.namenode.fs-limits.max-component-length", 255, 1, MAX_PATH_LENGTH),
                settings.size("dfs.namenode.fs-limits.min-block-size", 1 << 20),
                settings.integer("dfs.namenode.fs-limits.max-blocks-per-file", 10_000, 1, 1 << 20),
                settings.integer("dfs.replication.max", 512, 1, Short.MAX_VALUE),
                settings.integer("dfs.namenode.fs-limits.max-xattrs-per-inode", 32, 0, 1024),
                settings.integer("dfs.namenode.fs-limits.max-xattr-size", 16_384, 1, 32_768));
    }

    /** Checks a path at which something is about to be put. */
    void checkNew(Lookup lookup) throws ClusterException {
        if (lookup.found().size() - 1 + lookup.missing().size() > MAX_DEPTH
                || lookup.path().toString().length() > MAX_PATH_LENGTH) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "Pathname too long: the limit is " + MAX_PATH_LENGTH + " characters and " + MAX_DEPTH + " levels.");
        }
        for (String name : lookup.missing()) {
            checkName(name, lookup.path());
        }
        if (lookup.found().size() == 1
                && !lookup.exists()
                && lookup.missing().get(0).equals(".reserved")) {
            throw new ClusterException(
                    ErrorCode.INVALID_PATH, "Invalid path name " + lookup.path() + ": /.reserved is reserved.");
        }
    }

    void checkReplication(int requested, FsPath path) throws ClusterException {
        if (requested < 1 || requested > replication) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The replication of " + path + " cannot be " + requested + ": give one from 1 to " + replication
                            + " (dfs.replication.max).");
        }
    }

    void checkBlockSize(long requested, FsPath path) throws ClusterException {
        if (requested < Math.max(1, minBlockSize) || requested > MAX_BLOCK_SIZE) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The block size of " + path + " cannot be " + requested + ": give one from " + minBlockSize
                            + " (dfs.namenode.fs-limits.min-block-size) to " + MAX_BLOCK_SIZE + ".");
        }
    }

    void checkBlockCount(long count, FsPath path) throws ClusterException {
        if (count > blocksPerFile) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    path + " cannot have more than " + blocksPerFile
                            + " blocks. Use a larger block size, or raise dfs.namenode.fs-limits.max-blocks-per-file.");
        }
    }

    /** A block may outgrow its file's block size, but not without bound. */
    static long checkBlockLength(long length) {
        if (length > MAX_BLOCK_SIZE) {
            throw new BadInputException("A block cannot have " + length + " bytes.");
        }
        return length;
    }

    static void checkOwnerName(String name) {
        if (name.length() > MAX_OWNER_LENGTH) {
            throw new BadInputException(
                    "The name of a user or group may have at most " + MAX_OWNER_LENGTH + " characters.");
        }
    }

    private void checkName(String name, FsPath path) throws ClusterException {
        if (name.contains(":")) {
            throw new ClusterException(
                    ErrorCode.INVALID_PATH,
                    "Invalid path name " + path + ": Hadoop's clients cannot read a name with a colon.");
        }
        if (name.equals(".snapshot")) {
            throw new BadInputException("The name .snapshot is reserved: choose another for " + path + ".");
        }
        int length = name.getBytes(UTF_8).length;
        if (length > nameBytes) {
            throw new ClusterException(
                    ErrorCode.NAME_TOO_LONG,
                    "A name in " + path + " has " + length + " bytes, and the limit is " + nameBytes
                            + " (dfs.namenode.fs-limits.max-component-length).");
        }
    }
}
