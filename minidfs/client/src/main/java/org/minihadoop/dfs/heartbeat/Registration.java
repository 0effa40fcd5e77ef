package org.minihadoop.dfs.heartbeat;

import java.util.Optional;

/**
 * A DataNode's request to join.
 *
 * @param clusterId that of its data; empty if it has never joined a cluster
 */
public record Registration(NodeContact contact, NodeUsage usage, Optional<String> clusterId) {}
