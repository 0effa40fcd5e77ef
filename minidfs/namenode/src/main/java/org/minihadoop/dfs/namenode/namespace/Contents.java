package org.minihadoop.dfs.namenode.namespace;

/** What sets a file and a directory apart. */
public sealed interface Contents permits FileContents, DirectoryContents {
    /** Of the inode and everything under it. */
    Totals totals();
}
