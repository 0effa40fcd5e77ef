package org.minihadoop.yarn.resourcemanager.applications;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.heartbeat.NodeUsage;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** A NodeManager that runs no process. It outlives ResourceManagers, and registers again whenever it is refused. */
final class SimulatedNode {
    static final Resource CAPACITY = new Resource(4096, 4);

    final NodeId id;
    final Map<ContainerId, Grant> running = new LinkedHashMap<>();
    final Set<ApplicationId> applications = new LinkedHashSet<>();

    private final Map<ContainerId, ContainerStatus> unforgotten = new LinkedHashMap<>();
    private final Set<ContainerId> seen = new HashSet<>();
    private final List<Grant> started = new ArrayList<>();
    private final List<ContainerStatus> ended = new ArrayList<>();
    private NodeSession session;
    private long ordersReceived;
    private CompletableFuture<List<NodeOrder>> orders;

    SimulatedNode(NodeId id) {
        this.id = id;
    }

    void start(Grant grant) {
        if (seen.add(grant.id())) {
            running.put(grant.id(), grant);
            applications.add(grant.id().application());
            started.add(grant);
        }
    }

    void end(ContainerId container, int exitStatus) {
        if (running.remove(container) != null || seen.add(container)) {
            ContainerStatus status = ContainerStatus.ended(container, exitStatus, "");
            unforgotten.put(container, status);
            ended.add(status);
        }
    }

    /** Loses its containers and its memory of them, as when its machine restarts. */
    void crash() {
        running.clear();
        unforgotten.clear();
        session = null;
    }

    void talkTo(NodeCalls calls) {
        try {
            if (session == null) {
                NodeUpdate state = update(running.values(), unforgotten.values());
                session = calls.register(
                        new NodeRegistration(id, "", CAPACITY, new Machine("", 1), List.copyOf(applications), state),
                        "/rack");
                ordersReceived = 0;
                orders = null;
            } else {
                calls.update(session, update(started, ended));
            }
            started.clear();
            ended.clear();
            if (orders != null && orders.isDone()) {
                orders.join().forEach(this::obey);
            }
            if (session != null && (orders == null || orders.isDone())) {
                orders = calls.awaitOrders(session, ordersReceived);
            }
        } catch (ClusterException | CompletionException refused) {
            session = null;
        }
    }

    private void obey(NodeOrder order) {
        ordersReceived++;
        if (order instanceof NodeOrder.StartMaster start) {
            start(start.grant());
        } else if (order instanceof NodeOrder.StopContainer stop) {
            end(stop.id(), stop.exitStatus());
        } else if (order instanceof NodeOrder.ForgetEnded forget) {
            forget.ids().forEach(unforgotten::remove);
        } else if (order instanceof NodeOrder.FinishApplication finish) {
            running.keySet().removeIf(container -> container.application().equals(finish.id()));
            applications.remove(finish.id());
        } else {
            crash();
        }
    }

    private static NodeUpdate update(Collection<Grant> started, Collection<ContainerStatus> ended) {
        return new NodeUpdate(List.copyOf(started), List.copyOf(ended), Optional.empty(), NodeUsage.NONE);
    }
}
