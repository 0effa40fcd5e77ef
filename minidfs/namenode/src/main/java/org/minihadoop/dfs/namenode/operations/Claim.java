package org.minihadoop.dfs.namenode.operations;

import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;

/**
 * A writer's word that it holds a file open.
 *
 * @param fileId follows the file through renames; if it is zero, the path names the file
 */
public record Claim(User user, FsPath path, long fileId, String holder) {
    /** The file, if the claim is true. */
    public Inode verify(Tree tree) throws ClusterException {
        return verify(lineage(tree));
    }

    /** The inodes from the root down to the file. */
    List<Inode> lineage(Tree tree) throws ClusterException {
        if (fileId == Decision.NO_INODE) {
            Lookup lookup = Lookup.of(tree, user, path);
            lookup.inode();
            return lookup.found();
        }
        return tree.lineage(fileId)
                .orElseThrow(() -> new ClusterException(
                        ErrorCode.FILE_NOT_FOUND,
                        "File does not exist: " + path + ". It was deleted or replaced while it was being written."));
    }

    /** The file at the end of the lineage, if the claim is true. */
    Inode verify(List<Inode> lineage) throws ClusterException {
        Inode inode = lineage.get(lineage.size() - 1);
        if (inode.isDirectory()
                || inode.file()
                        .lease()
                        .filter(lease -> lease.holder().equals(holder))
                        .isEmpty()) {
            throw new ClusterException(
                    ErrorCode.LEASE_EXPIRED,
                    holder + " no longer holds " + path + " open: it was closed, or recovered for another client.");
        }
        return inode;
    }
}
