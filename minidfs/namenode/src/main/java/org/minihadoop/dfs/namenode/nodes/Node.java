package org.minihadoop.dfs.namenode.nodes;

import org.minihadoop.common.daemon.Clock;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.Space;

/** One DataNode, through all its registrations. Any thread may read it; {@link DataNodes} changes it. */
public final class Node {
    public enum Health {
        FRESH,
        /** Silent for a few heartbeats: avoided, though its replicas count. */
        STALE,
        DEAD
    }

    private record Heartbeat(NodeUsage usage, long nanos, long millis) {}

    private final int slot;
    private volatile ReplicaLocation location;
    private volatile Heartbeat lastHeartbeat;
    private volatile Health health = Health.FRESH;
    private volatile DataNodeInfo.AdminState adminState = DataNodeInfo.AdminState.IN_SERVICE;
    private volatile boolean hasReported;
    private volatile long lastReportMillis;

    Node(int slot, ReplicaLocation location, NodeUsage usage, Clock clock) {
        this.slot = slot;
        this.location = location;
        this.lastHeartbeat = new Heartbeat(usage, clock.nanos(), clock.millis());
    }

    /** A small number that stands for this node in the replica map. */
    public int slot() {
        return slot;
    }

    public ReplicaLocation location() {
        return location;
    }

    public DataNodeId id() {
        return location.node();
    }

    public String rack() {
        return location.rack();
    }

    public Space space() {
        NodeUsage usage = lastHeartbeat.usage();
        return new Space(usage.capacityBytes(), usage.usedBytes(), usage.remainingBytes());
    }

    public boolean isLive() {
        return health != Health.DEAD;
    }

    /** Whether what the NameNode believes of its replicas can be relied on. */
    public boolean isFresh() {
        return health == Health.FRESH && hasReported;
    }

    public boolean isInService() {
        return adminState == DataNodeInfo.AdminState.IN_SERVICE;
    }

    public boolean isDecommissioning() {
        return adminState == DataNodeInfo.AdminState.DECOMMISSIONING;
    }

    public boolean hasFailedDirectory() {
        return lastHeartbeat.usage().failedVolumes() > 0;
    }

    public boolean canTake(long bytes) {
        return isLive() && hasReported && isInService() && lastHeartbeat.usage().remainingBytes() >= bytes;
    }

    public DataNodeInfo describe(int blockCount) {
        Heartbeat last = lastHeartbeat;
        return new DataNodeInfo(
                id(),
                rack(),
                adminState,
                space(),
                blockCount,
                last.usage().activeTransfers(),
                last.millis(),
                lastReportMillis);
    }

    @Override
    public String toString() {
        return id().name();
    }

    void registeredAt(ReplicaLocation newLocation) {
        location = newLocation;
        hasReported = false;
        health = Health.FRESH;
    }

    void heard(NodeUsage usage, Clock clock) {
        lastHeartbeat = new Heartbeat(usage, clock.nanos(), clock.millis());
    }

    long lastHeardNanos() {
        return lastHeartbeat.nanos();
    }

    void reportedAt(long millis) {
        lastReportMillis = millis;
        hasReported = true;
    }

    void setHealth(Health newHealth) {
        health = newHealth;
    }

    void setAdminState(DataNodeInfo.AdminState newState) {
        adminState = newState;
    }
}
