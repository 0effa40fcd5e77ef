package org.minihadoop.yarn.resourcemanager.nodes;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Utilization;

/** One registration of a node, and what has been heard from it since. */
final class TrackedNode {
    final NodeSession session;
    final String httpAddress;
    final String rack;
    final Resource capacity;
    final Machine machine;
    final OrderQueue orders = new OrderQueue();
    /** The unfinished applications that have files on it, such as map output. */
    final Set<ApplicationId> applications = new HashSet<>();

    Optional<String> healthProblem = Optional.empty();
    Utilization utilization = Utilization.NONE;
    long heardNanos;
    long heardMillis;
    /** Present while it is being drained. */
    OptionalLong drainDeadlineNanos = OptionalLong.empty();
    /** How it left, once it has. */
    @Nullable
    NodeState departure;

    TrackedNode(NodeSession session, NodeRegistration registration, String rack) {
        this.session = session;
        this.httpAddress = registration.httpAddress();
        this.rack = rack;
        this.capacity = registration.capacity();
        this.machine = registration.machine();
    }

    NodeId id() {
        return session.node();
    }

    NodeState state() {
        if (departure != null) {
            return departure;
        }
        if (drainDeadlineNanos.isPresent()) {
            return NodeState.DECOMMISSIONING;
        }
        return healthProblem.isPresent() ? NodeState.UNHEALTHY : NodeState.RUNNING;
    }

    Optional<String> closedBecause() {
        return drainDeadlineNanos.isPresent()
                ? Optional.of("it is being drained.")
                : healthProblem.map(problem -> "it is unhealthy: " + problem);
    }

    NodeReport report(List<Grant> containers) {
        Resource used = Resource.NONE;
        for (Grant container : containers) {
            used = used.plus(container.resources());
        }
        return new NodeReport(
                id(),
                httpAddress,
                rack,
                Optional.of(machine),
                new NodeReport.Health(state(), healthProblem.orElse(""), heardMillis),
                new NodeReport.Load(capacity, used, containers.size(), utilization));
    }
}
