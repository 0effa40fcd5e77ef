package org.minihadoop.dfs.namenode.operations;

import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.namespace.DirectoryContents;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Totals;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.Quota;

/** Refuses growth that a directory's quota has no room for. */
final class Quotas {
    private Quotas() {}

    /** {@code directories} is a lineage from the root down. */
    static void requireRoom(List<Inode> directories, Totals growth) throws ClusterException {
        requireRoom(directories, 0, growth);
    }

    /** Leaves out the first {@code skipped} directories. */
    static void requireRoom(List<Inode> directories, int skipped, Totals growth) throws ClusterException {
        for (int i = directories.size() - 1; i >= skipped; i--) {
            DirectoryContents directory = directories.get(i).directory();
            Quota quota = directory.quota();
            Totals after = directory.totals().plus(growth);
            if (growth.names() > 0 && quota.names() != Quota.UNLIMITED && after.names() > quota.names()) {
                throw new ClusterException(
                        ErrorCode.NAME_QUOTA_EXCEEDED,
                        "The NameSpace quota (directories and files) of directory "
                                + Tree.pathOf(directories.subList(0, i + 1)) + " is exceeded: quota=" + quota.names()
                                + " file count=" + after.names());
            }
            if (growth.space() > 0 && quota.bytes() != Quota.UNLIMITED && after.space() > quota.bytes()) {
                throw new ClusterException(
                        ErrorCode.SPACE_QUOTA_EXCEEDED,
                        "The DiskSpace quota of " + Tree.pathOf(directories.subList(0, i + 1))
                                + " is exceeded: quota = "
                                + quota.bytes() + " B but diskspace consumed = " + after.space()
                                + " B. Every replica counts, and a block counts as full while it is written.");
            }
        }
    }

    static void requireRoom(List<Inode> directories, FileContents before, FileContents after) throws ClusterException {
        requireRoom(directories, after.totals().minus(before.totals()));
    }
}
