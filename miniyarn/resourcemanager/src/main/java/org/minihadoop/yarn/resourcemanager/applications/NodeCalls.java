package org.minihadoop.yarn.resourcemanager.applications;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.resourcemanager.nodes.NodeRegistry;

/** Acts on what NodeManagers say, which after a restart is also how running containers are found again. */
public final class NodeCalls {
    private final Parts parts;
    private final Containers containers;
    private final Lifecycle lifecycle;
    private final NodeRegistry.Listener listener = new NodeRegistry.Listener() {
        @Override
        public void onLeaving(NodeId node, String reason) {
            abortContainersOn(node, Set.of(), reason);
        }

        @Override
        public void onChanged(NodeReport node) {
            tellMasters(node);
        }
    };

    NodeCalls(Parts parts, Containers containers, Lifecycle lifecycle) {
        this.parts = parts;
        this.containers = containers;
        this.lifecycle = lifecycle;
    }

    public NodeSession register(NodeRegistration registration, String rack) throws ClusterException {
        NodeId node = registration.node();
        NodeSession session = parts.nodes().register(registration, rack, listener);
        Set<ContainerId> running = new HashSet<>();
        for (Grant grant : registration.state().started()) {
            running.add(grant.id());
        }
        apply(node, registration.state());
        String reason = "Its node " + node + " registered again without it.";
        abortContainersOn(node, running, reason);
        for (Application application : parts.table().allLive()) {
            if (application.attempt.master != null
                    && application.attempt.master.node().equals(node)) {
                abortMasterIfMissing(application, reason);
            }
        }
        for (ApplicationId id : registration.applications()) {
            Application application = parts.table().live(id);
            if (application == null) {
                parts.nodes().finishApplication(node, id);
            } else {
                containers.noteFilesOn(node, application);
            }
        }
        return session;
    }

    public void update(NodeSession session, NodeUpdate update) throws ClusterException {
        if (parts.nodes().update(session, update, listener)) {
            apply(session.node(), update);
        }
    }

    public CompletableFuture<List<NodeOrder>> awaitOrders(NodeSession session, long ordersReceived)
            throws ClusterException {
        return parts.nodes().awaitOrders(session, ordersReceived);
    }

    public void unregister(NodeSession session) throws ClusterException {
        parts.nodes().unregister(session, listener);
    }

    /** See {@link NodeRegistry#setHosts}. */
    public void setHosts(HostLists hosts, OptionalInt drainSeconds) {
        parts.nodes().setHosts(hosts, drainSeconds, listener);
    }

    void tick() {
        parts.nodes().tick(listener);
    }

    /** Gives up on an application's containers from before a restart that no node has reported since. */
    void abortUnaccountedFor(Application application) {
        Attempt attempt = application.attempt;
        String reason = "No node reported it after the ResourceManager restarted.";
        for (ContainerId id : attempt.unaccountedFor) {
            if (containers.isAwaited(application, id) && !application.containers.containsKey(id)) {
                lifecycle.stopContainer(application, Lifecycle.aborted(id, reason));
            }
        }
        attempt.unaccountedFor.clear();
        abortMasterIfMissing(application, reason);
    }

    private void abortMasterIfMissing(Application application, String reason) {
        Grant master = application.attempt.master;
        if (master != null && !application.containers.containsKey(master.id())) {
            lifecycle.stopContainer(application, Lifecycle.aborted(master.id(), reason));
        }
    }

    private void apply(NodeId node, NodeUpdate update) {
        for (Grant grant : update.started()) {
            onStarted(grant);
        }
        for (ContainerStatus status : update.ended()) {
            onEnded(node, status);
        }
    }

    private void onStarted(Grant grant) {
        ContainerId id = grant.id();
        Application application = parts.table().live(id.application());
        if (application != null && application.containers.containsKey(id)) {
            containers.onStarted(id);
        } else if (application != null
                && containers.isAwaited(application, id)
                && grant.isMaster() == application.attempt.runsIn(id)) {
            containers.adopt(application, grant);
        } else {
            parts.nodes()
                    .send(
                            grant.node(),
                            new NodeOrder.StopContainer(
                                    id,
                                    ExitStatus.KILLED_BY_RESOURCE_MANAGER,
                                    "The ResourceManager no longer counts it as running."));
            if (application == null) {
                parts.nodes().finishApplication(grant.node(), id.application());
            } else {
                containers.noteFilesOn(grant.node(), application);
            }
        }
    }

    private void onEnded(NodeId node, ContainerStatus status) {
        ContainerId id = status.id();
        Application application = parts.table().live(id.application());
        if (application == null) {
            return;
        }
        if (application.containers.containsKey(id) || containers.isAwaited(application, id)) {
            lifecycle.onContainerEnded(application, status, Optional.of(node));
        } else {
            parts.nodes().send(node, new NodeOrder.ForgetEnded(List.of(id)));
        }
    }

    private void abortContainersOn(NodeId node, Set<ContainerId> spared, String reason) {
        for (Grant grant : parts.scheduler().containersOn(node)) {
            // The end of one container, a master's, can take others with it.
            Application application = parts.table().live(grant.id().application());
            if (application != null && application.containers.containsKey(grant.id()) && !spared.contains(grant.id())) {
                lifecycle.stopContainer(application, Lifecycle.aborted(grant.id(), reason));
            }
        }
    }

    private void tellMasters(NodeReport node) {
        for (Application application : parts.table().allLive()) {
            if (application.attempt.isRegistered) {
                application.attempt.mailbox.changedNodes.put(node.id(), node);
            }
            parts.table().touch(application);
        }
    }
}
