package org.minihadoop.dfs.heartbeat;

import java.util.Optional;
import org.minihadoop.dfs.protocol.DataNodeId;

/**
 * A DataNode's request to join.
 *
 * @param clusterId that of its data; empty if it has never joined a cluster
 */
public record Registration(DataNodeId node, NodeUsage usage, Optional<String> clusterId) {}
