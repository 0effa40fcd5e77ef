package org.minihadoop.yarn.protocol;

import java.util.List;

/**
 * A master's news since it last asked.
 *
 * @param changedNodes nodes that joined, left or changed health
 * @param preempted containers that will be taken away shortly unless they end or are released
 * @param headroom how much more the application could be granted now
 */
public record Allocation(
        List<Container> granted,
        List<ContainerStatus> ended,
        List<NodeReport> changedNodes,
        List<ContainerId> preempted,
        Resource headroom,
        int nodeCount) {}
