package org.minihadoop.dfs.heartbeat;

/**
 * The NameNode's yes to a {@link Registration}. A new DataNode stores the cluster's id before it sends its inventory.
 *
 * @param session names this registration in every later call
 */
public record Admission(long session, String clusterId, String blockPoolId) {}
