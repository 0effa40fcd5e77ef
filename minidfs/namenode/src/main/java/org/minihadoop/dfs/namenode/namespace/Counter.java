package org.minihadoop.dfs.namenode.namespace;

/** The numbers that the namespace keeps about itself. They are stored by position, so new ones go at the end. */
public enum Counter {
    NEXT_INODE_ID,
    NEXT_BLOCK_ID,
    NEXT_STAMP,
    SEALED_BLOCKS,
    DELETED_TREES
}
