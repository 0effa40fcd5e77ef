package org.minihadoop.yarn.heartbeat;

import java.util.List;
import java.util.Optional;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;

/**
 * What has happened on a node since its last update that was answered. A retry can repeat an entry, and a short
 * container can be in both lists.
 *
 * @param healthProblem why the node should get no containers; empty if it is well
 */
public record NodeUpdate(
        List<Grant> started, List<ContainerStatus> ended, Optional<String> healthProblem, NodeUsage usage) {}
