package org.minihadoop.yarn.resourcemanager.nodes;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.Utilization;
import org.minihadoop.yarn.resourcemanager.scheduler.Scheduler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The cluster's nodes. It keeps the scheduler's view of them up to date, and tells a listener when one changes. */
public final class NodeRegistry {
    private static final Logger LOG = LoggerFactory.getLogger(NodeRegistry.class);
    private static final long REMEMBER_DEPARTED_NANOS = Duration.ofDays(1).toNanos();
    private static final Duration NO_LIMIT = Duration.ofDays(100 * 365);

    /** What the applications need to hear. */
    public interface Listener {
        /** It must release the node's containers. */
        void onLeaving(NodeId node, String reason);

        void onChanged(NodeReport node);
    }

    private final NodesConfig config;
    private final Scheduler scheduler;
    private final Clock clock;
    private final Map<NodeId, TrackedNode> nodes = new LinkedHashMap<>();
    /** A node may be here twice; clearing a set that once held every node would cost more than that does. */
    private final List<TrackedNode> withOrdersDue = new ArrayList<>();

    private HostLists hosts = HostLists.OPEN;
    private long nextSession;
    private int presentCount;

    /** Session numbers start at {@code firstSession}, which must be past those of every earlier run. */
    public NodeRegistry(NodesConfig config, Scheduler scheduler, Clock clock, long firstSession) {
        this.config = config;
        this.scheduler = scheduler;
        this.clock = clock;
        this.nextSession = firstSession;
    }

    /** A node that is present and unchanged keeps its containers; the caller checks those against its list. */
    public NodeSession register(NodeRegistration registration, String rack, Listener listener) throws ClusterException {
        NodeId id = registration.node();
        TrackedNode earlier = nodes.get(id);
        if (!isAllowed(id) && !isPresent(id)) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "The node " + id + " is kept out by " + NodesConfig.EXCLUDE_KEY + " or " + NodesConfig.INCLUDE_KEY
                            + ". Correct the list and run 'yarn rmadmin -refreshNodes'.");
        }
        TrackedNode node = new TrackedNode(new NodeSession(id, nextSession++), registration, rack);
        if (earlier != null && earlier.departure == null) {
            node.drainDeadlineNanos = earlier.drainDeadlineNanos;
            earlier.orders.close(notRegistered(id));
            if (!earlier.capacity.equals(node.capacity) || !earlier.rack.equals(rack)) {
                depart(earlier, NodeState.SHUTDOWN, "started again with other settings", listener);
            }
        }
        if (!isPresent(id)) {
            scheduler.addNode(id, rack, node.capacity);
            presentCount++;
        }
        nodes.put(id, node);
        LOG.info("Node {} joined with {}", id, node.capacity);
        hear(node, registration.state());
        announce(node, listener);
        return node.session;
    }

    /** Returns false for a decommissioned node, which is only waiting to be told to stop. */
    public boolean update(NodeSession session, NodeUpdate update, Listener listener) throws ClusterException {
        TrackedNode node = current(session);
        Optional<String> earlierProblem = node.healthProblem;
        hear(node, update);
        if (node.departure == null && !earlierProblem.equals(node.healthProblem)) {
            announce(node, listener);
        }
        return node.departure == null;
    }

    public void unregister(NodeSession session, Listener listener) throws ClusterException {
        TrackedNode node = current(session);
        if (node.departure == null) {
            depart(node, NodeState.SHUTDOWN, "was stopped", listener);
        }
    }

    public CompletableFuture<List<NodeOrder>> awaitOrders(NodeSession session, long ordersReceived)
            throws ClusterException {
        TrackedNode node = current(session);
        withOrdersDue.add(node);
        return node.orders.await(ordersReceived, clock.nanos());
    }

    /** An order for a node that has left is dropped: if it returns, its registration shows what remains to be done. */
    public void send(NodeId id, NodeOrder order) {
        TrackedNode node = nodes.get(id);
        if (node != null && node.departure == null) {
            node.orders.add(order);
            withOrdersDue.add(node);
        }
    }

    public void deliverOrders() {
        long nowNanos = clock.nanos();
        for (TrackedNode node : withOrdersDue) {
            node.orders.deliver(nowNanos);
        }
        withOrdersDue.clear();
    }

    public void noteApplication(NodeId id, ApplicationId application) {
        get(id).applications.add(application);
    }

    public void finishApplication(NodeId id, ApplicationId application) {
        if (isPresent(id)) {
            get(id).applications.remove(application);
            send(id, new NodeOrder.FinishApplication(application));
        }
    }

    /**
     * Starts to drain the nodes that the lists no longer allow, and takes back any that they allow again.
     *
     * @param drainSeconds how long the nodes may take: negative for no limit, empty for the default
     */
    public void setHosts(HostLists newHosts, OptionalInt drainSeconds, Listener listener) {
        hosts = newHosts;
        int seconds = drainSeconds.orElse(config.drainSeconds());
        long deadlineNanos = clock.nanos() + (seconds < 0 ? NO_LIMIT : Duration.ofSeconds(seconds)).toNanos();
        for (TrackedNode node : nodes.values()) {
            boolean isAllowed = isAllowed(node.id());
            if (node.departure == null && (!isAllowed || node.drainDeadlineNanos.isPresent())) {
                node.drainDeadlineNanos = isAllowed ? OptionalLong.empty() : OptionalLong.of(deadlineNanos);
                announce(node, listener);
            }
        }
        tick(listener);
    }

    public void tick(Listener listener) {
        long nowNanos = clock.nanos();
        nodes.values().removeIf(node -> node.departure != null && nowNanos - node.heardNanos > REMEMBER_DEPARTED_NANOS);
        for (TrackedNode node : nodes.values()) {
            if (node.departure == null
                    && nowNanos - node.heardNanos > config.expiry().toNanos()) {
                depart(
                        node,
                        NodeState.LOST,
                        "was lost: it said nothing for " + config.expiry().toMillis() + " ms",
                        listener);
            } else if (node.departure == null && isDrained(node, nowNanos)) {
                depart(node, NodeState.DECOMMISSIONED, "was decommissioned", listener);
                node.orders.add(new NodeOrder.ShutDown("This node has been decommissioned."));
            }
            withOrdersDue.add(node);
        }
    }

    public Duration expiry() {
        return config.expiry();
    }

    /** How many nodes have not left. */
    public int presentCount() {
        return presentCount;
    }

    public String httpAddress(NodeId id) {
        return get(id).httpAddress;
    }

    public Machine machine(NodeId id) {
        return get(id).machine;
    }

    /** The nodes in these states; all of them if none is given. */
    public List<NodeReport> reports(Set<NodeState> states) {
        List<NodeReport> reports = new ArrayList<>();
        for (TrackedNode node : nodes.values()) {
            if (states.isEmpty() || states.contains(node.state())) {
                reports.add(report(node));
            }
        }
        return reports;
    }

    private boolean isAllowed(NodeId id) {
        List<String> names = List.of(id.host(), id.toString());
        return hosts.includes(names) && !hosts.excludes(names);
    }

    private boolean isDrained(TrackedNode node, long nowNanos) {
        return node.drainDeadlineNanos.isPresent()
                && (node.applications.isEmpty() || nowNanos - node.drainDeadlineNanos.getAsLong() >= 0);
    }

    private void hear(TrackedNode node, NodeUpdate update) {
        node.heardNanos = clock.nanos();
        node.heardMillis = clock.millis();
        node.healthProblem = update.healthProblem();
        node.utilization = update.usage().total();
    }

    private void announce(TrackedNode node, Listener listener) {
        node.closedBecause().ifPresent(reason -> LOG.warn("Node {} takes no containers because {}", node.id(), reason));
        scheduler.setClosed(node.id(), node.closedBecause());
        listener.onChanged(report(node));
    }

    private void depart(TrackedNode node, NodeState state, String how, Listener listener) {
        LOG.info("Node {} {}", node.id(), how);
        node.departure = state;
        node.utilization = Utilization.NONE;
        presentCount--;
        listener.onLeaving(node.id(), "Its node " + node.id() + " " + how + ".");
        scheduler.removeNode(node.id());
        if (state != NodeState.DECOMMISSIONED) {
            node.orders.close(notRegistered(node.id()));
        }
        listener.onChanged(report(node));
    }

    private NodeReport report(TrackedNode node) {
        return node.report(node.departure == null ? scheduler.containersOn(node.id()) : List.of());
    }

    private boolean isPresent(NodeId id) {
        TrackedNode node = nodes.get(id);
        return node != null && node.departure == null;
    }

    private TrackedNode get(NodeId id) {
        return requireNonNull(nodes.get(id));
    }

    private TrackedNode current(NodeSession session) throws ClusterException {
        TrackedNode node = nodes.get(session.node());
        if (node == null
                || node.session.number() != session.number()
                || node.departure == NodeState.LOST
                || node.departure == NodeState.SHUTDOWN) {
            throw notRegistered(session.node());
        }
        return node;
    }

    private static ClusterException notRegistered(NodeId id) {
        return new ClusterException(ErrorCode.NODE_NOT_REGISTERED, "The node " + id + " must register again.");
    }
}
