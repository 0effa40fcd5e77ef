package org.minihadoop.yarn.protocol;

import java.util.Optional;

/**
 * A node, as the ResourceManager sees it.
 *
 * @param machine empty on an Apache cluster, which does not say
 */
public record NodeReport(
        NodeId id, String httpAddress, String rack, Optional<Machine> machine, Health health, Load load) {

    /** Its state, with its own explanation if it is unhealthy, and when it last reported. */
    public record Health(NodeState state, String report, long reportMillis) {}

    /** What it has, what is granted of that, and what the containers really use. */
    public record Load(Resource capacity, Resource used, int containers, Utilization utilization) {}

    public NodeState state() {
        return health.state();
    }
}
