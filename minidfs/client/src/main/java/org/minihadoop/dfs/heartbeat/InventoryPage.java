package org.minihadoop.dfs.heartbeat;

import java.util.List;

/**
 * A part of a full report: all the replicas that a DataNode has with ids from {@code firstId} to {@code lastId}, in
 * order of id.
 */
public record InventoryPage(long firstId, long lastId, List<ReplicaReport> replicas) {
    public boolean isLast() {
        return lastId == Long.MAX_VALUE;
    }
}
