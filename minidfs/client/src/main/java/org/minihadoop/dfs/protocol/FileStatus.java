package org.minihadoop.dfs.protocol;

/**
 * What is known of a file or directory. A directory's length, replication and block size are zero.
 *
 * @param length for a file being written, what the NameNode has been told so far
 * @param id the inode number, which stays with a file through renames
 * @param childCount a directory's entries, or -1 where the file system does not say
 */
public record FileStatus(
        FsPath path,
        boolean isDirectory,
        long length,
        int replication,
        long blockSize,
        long modifiedMillis,
        long accessedMillis,
        Mode mode,
        String owner,
        String group,
        long id,
        int childCount) {
    public boolean isFile() {
        return !isDirectory;
    }

    public String name() {
        return path.name();
    }
}
