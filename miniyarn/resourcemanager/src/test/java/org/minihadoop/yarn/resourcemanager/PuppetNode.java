package org.minihadoop.yarn.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeTrackerClient;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.heartbeat.NodeUsage;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** The NodeManager's side of the heartbeat protocol, with 4 GB and no processes. */
final class PuppetNode {
    final NodeId id;

    private final NodeTrackerClient tracker;
    private final Map<ContainerId, Grant> running = new LinkedHashMap<>();
    private final Map<ContainerId, ContainerStatus> unforgotten = new LinkedHashMap<>();
    private final Set<ApplicationId> applications = new LinkedHashSet<>();
    private final Deque<NodeOrder> orders = new ArrayDeque<>();
    private NodeSession session;
    private long ordersReceived;

    PuppetNode(NodeId id, NodeTrackerClient tracker) {
        this.id = id;
        this.tracker = tracker;
    }

    void register() throws IOException {
        NodeUpdate state = update(List.copyOf(running.values()), List.copyOf(unforgotten.values()));
        session = tracker.register(new NodeRegistration(
                id,
                id.host() + ":2",
                new Resource(4096, 4),
                new Machine("machine", 2),
                List.copyOf(applications),
                state));
        ordersReceived = 0;
        orders.clear();
    }

    /** The next order of a kind; those before it are passed over. */
    <T extends NodeOrder> T await(Class<T> kind) throws IOException {
        while (true) {
            if (orders.isEmpty()) {
                List<NodeOrder> received = tracker.awaitOrders(session, ordersReceived);
                assertThat(received).as("orders while waiting for %s", kind).isNotEmpty();
                ordersReceived += received.size();
                orders.addAll(received);
            }
            NodeOrder order = orders.remove();
            if (order instanceof NodeOrder.ForgetEnded forget) {
                forget.ids().forEach(unforgotten::remove);
            }
            if (kind.isInstance(order)) {
                return kind.cast(order);
            }
        }
    }

    NodeOrder.StartMaster startMaster() throws IOException {
        NodeOrder.StartMaster order = await(NodeOrder.StartMaster.class);
        start(order.grant());
        return order;
    }

    void start(Grant grant) throws IOException {
        running.put(grant.id(), grant);
        applications.add(grant.id().application());
        tracker.update(session, update(List.of(grant), List.of()));
    }

    ContainerId master() {
        return running.values().stream()
                .filter(Grant::isMaster)
                .findFirst()
                .orElseThrow()
                .id();
    }

    void end(ContainerId container, int exitStatus) throws IOException {
        tracker.update(session, update(List.of(), List.of(endUnheard(container, exitStatus))));
    }

    /** A container ends while the ResourceManager is away. */
    ContainerStatus endUnheard(ContainerId container, int exitStatus) {
        ContainerStatus status = ContainerStatus.ended(container, exitStatus, "Its last words.");
        running.remove(container);
        unforgotten.put(container, status);
        return status;
    }

    void report(Optional<String> healthProblem) throws IOException {
        tracker.update(session, new NodeUpdate(List.of(), List.of(), healthProblem, NodeUsage.NONE));
    }

    private static NodeUpdate update(List<Grant> started, List<ContainerStatus> ended) {
        return new NodeUpdate(started, ended, Optional.empty(), NodeUsage.NONE);
    }
}
