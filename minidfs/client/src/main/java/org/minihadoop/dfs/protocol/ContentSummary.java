package org.minihadoop.dfs.protocol;

/**
 * The totals of a tree, its root included, and the quotas on that root.
 *
 * @param spaceConsumed the length with every replica counted
 */
public record ContentSummary(long length, long fileCount, long directoryCount, long spaceConsumed, Quota quota) {}
