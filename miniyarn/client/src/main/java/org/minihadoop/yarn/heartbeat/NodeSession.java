package org.minihadoop.yarn.heartbeat;

import org.minihadoop.yarn.protocol.NodeId;

/**
 * One registration of a node. Calls that are still under way from an earlier one must not count for it.
 *
 * @param number never used twice for a node, even across restarts of the ResourceManager
 */
public record NodeSession(NodeId node, long number) {}
