package org.minihadoop.dfs.protocol;

/** A DataNode's entry in the cluster report. The times are wall-clock times. */
public record DataNodeInfo(
        DataNodeId id,
        String rack,
        AdminState adminState,
        Space space,
        int blockCount,
        int transfers,
        long lastContactMillis,
        long lastReportMillis) {
    /** In the order of their numbers on the wire. Only an Apache cluster has the maintenance states. */
    public enum AdminState {
        IN_SERVICE,
        DECOMMISSIONING,
        DECOMMISSIONED,
        ENTERING_MAINTENANCE,
        IN_MAINTENANCE
    }
}
