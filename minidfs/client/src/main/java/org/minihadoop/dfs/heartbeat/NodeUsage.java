package org.minihadoop.dfs.heartbeat;

/** How full and how busy a DataNode is, over all its working data directories. */
public record NodeUsage(
        long capacityBytes, long usedBytes, long remainingBytes, int activeTransfers, int failedVolumes) {}
