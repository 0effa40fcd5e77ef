package org.minihadoop.dfs.namenode.nodes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every DataNode seen since the start. Any thread may look one up or pass on a heartbeat; the writer does the rest. */
public final class DataNodes {
    private static final Logger LOG = LoggerFactory.getLogger(DataNodes.class);

    private final NodeTimes times;
    private final Clock clock;
    private final List<Node> bySlot = new CopyOnWriteArrayList<>();
    private final Map<String, Node> byUuid = new ConcurrentHashMap<>();
    private HostLists hosts = HostLists.OPEN;

    public DataNodes(NodeTimes times, Clock clock) {
        this.times = times;
        this.clock = clock;
    }

    public List<Node> all() {
        return Collections.unmodifiableList(bySlot);
    }

    public List<Node> live() {
        return bySlot.stream().filter(Node::isLive).toList();
    }

    public Node inSlot(int slot) {
        return bySlot.get(slot);
    }

    /** Those of the nodes named that are alive, in the same order. */
    public List<Node> live(List<String> uuids) {
        List<Node> nodes = new ArrayList<>(uuids.size());
        for (String uuid : uuids) {
            Node node = byUuid.get(uuid);
            if (node != null && node.isLive()) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    public static List<String> uuidsOf(List<Node> nodes) {
        return nodes.stream().map(node -> node.id().uuid()).toList();
    }

    public static long racksOf(List<Node> nodes) {
        return nodes.stream().map(Node::rack).distinct().count();
    }

    public void heard(Node node, NodeUsage usage) {
        node.heard(usage, clock);
    }

    public Node register(ReplicaLocation location, NodeUsage usage) throws ClusterException {
        if (!allows(location.node())) {
            throw new ClusterException(
                    ErrorCode.NODE_REFUSED,
                    "The DataNode " + location.node()
                            + " is not in the NameNode's dfs.hosts file. Add it there and run "
                            + "'hdfs dfsadmin -refreshNodes'.");
        }
        Node node = byUuid.computeIfAbsent(location.node().uuid(), uuid -> {
            Node added = new Node(bySlot.size(), location, usage, clock);
            bySlot.add(added);
            return added;
        });
        node.heard(usage, clock);
        node.registeredAt(location);
        LOG.info("DataNode {} on {} has registered.", node, node.rack());
        return node;
    }

    public void reported(Node node) {
        node.reportedAt(clock.millis());
    }

    public void setHosts(HostLists newHosts) {
        hosts = newHosts;
    }

    /** Brings each node's health up to date, and returns those that have just died or been shut out. */
    public List<Node> expire() {
        long now = clock.nanos();
        List<Node> died = new ArrayList<>();
        for (Node node : live()) {
            long silence = now - node.lastHeardNanos();
            if (silence > times.deadAfter().toNanos() || !allows(node.id())) {
                LOG.warn(
                        "DataNode {} is dead: {}.",
                        node,
                        allows(node.id()) ? "it sends no heartbeat" : "it is not in dfs.hosts");
                node.setHealth(Node.Health.DEAD);
                died.add(node);
            } else {
                node.setHealth(silence > times.staleAfter().toNanos() ? Node.Health.STALE : Node.Health.FRESH);
            }
        }
        return died;
    }

    /** Declares dead the nodes that had the address of one that has just registered, and returns them. */
    public List<Node> displacedBy(Node newcomer) {
        List<Node> displaced = live().stream()
                .filter(node -> !node.equals(newcomer)
                        && node.id().name().equals(newcomer.id().name()))
                .toList();
        displaced.forEach(node -> node.setHealth(Node.Health.DEAD));
        return displaced;
    }

    /** Starts or cancels decommissioning to match the exclude file, and returns the nodes that this changed. */
    public List<Node> applyExclusions() {
        List<Node> changed = bySlot.stream()
                .filter(node -> node.isInService() == hosts.excludes(namesOf(node.id())))
                .toList();
        for (Node node : changed) {
            LOG.info("DataNode {} is {}.", node, node.isInService() ? "decommissioning" : "back in service");
            node.setAdminState(
                    node.isInService() ? DataNodeInfo.AdminState.DECOMMISSIONING : DataNodeInfo.AdminState.IN_SERVICE);
        }
        return changed;
    }

    public void decommissioned(Node node) {
        LOG.info("DataNode {} is decommissioned, and can be stopped.", node);
        node.setAdminState(DataNodeInfo.AdminState.DECOMMISSIONED);
    }

    private boolean allows(DataNodeId node) {
        return hosts.includes(namesOf(node));
    }

    /** What a hosts file or a client may call a node. */
    static List<String> namesOf(DataNodeId node) {
        return List.of(node.ipAddress(), node.hostName(), node.name(), node.hostName() + ":" + node.transferPort());
    }
}
