package org.minihadoop.dfs.protocol;

/** Which DataNodes a report lists. */
public enum DataNodeFilter {
    ALL,
    LIVE,
    DEAD,
    DECOMMISSIONING,
    ENTERING_MAINTENANCE,
    IN_MAINTENANCE
}
