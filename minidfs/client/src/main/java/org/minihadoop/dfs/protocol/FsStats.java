package org.minihadoop.dfs.protocol;

/**
 * The file system's space, and counts of the blocks that need attention.
 *
 * @param corrupt blocks with at least one bad replica
 * @param missing blocks with no good replica
 * @param missingSoleReplica missing blocks of files whose replication is one
 */
public record FsStats(
        Space space, long underReplicated, long corrupt, long missing, long missingSoleReplica, long pendingDeletion) {}
