package org.minihadoop.yarn.protocol;

/**
 * The right to run one container, as its token states it.
 *
 * @param priority that of the request which it answers, as is {@code requestId}
 */
public record Grant(ContainerId id, NodeId node, Resource resources, int priority, long requestId, boolean isMaster) {}
