package org.minihadoop.dfs.namenode.state;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.namenode.blocks.IssuedIds;
import org.minihadoop.dfs.namenode.blocks.Removals;
import org.minihadoop.dfs.namenode.blocks.Replicas;
import org.minihadoop.dfs.namenode.healing.Balancing;
import org.minihadoop.dfs.namenode.healing.Copies;
import org.minihadoop.dfs.namenode.healing.Healer;
import org.minihadoop.dfs.namenode.healing.Treatment;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.Space;

/** The soft state: DataNodes, their replicas, and the healing of them. */
public final class BlockKeeping {
    private final DataNodes nodes;
    private final Placement placement;
    private final IssuedIds issuedIds;
    private final Replicas replicas;
    private final Healer healer;
    private final Balancing balancing;
    private final int defaultReplication;

    BlockKeeping(StateConfig config, Tree tree, Surroundings surroundings) {
        this.nodes = new DataNodes(config.nodeTimes(), surroundings.clock());
        this.placement = new Placement(nodes, surroundings.random());
        this.issuedIds = new IssuedIds(tree);
        this.replicas = new Replicas(tree, nodes, issuedIds, new Removals(surroundings.commands()));
        Copies copies = new Copies(surroundings.commands(), surroundings.clock(), config.copiesPerNode());
        Treatment treatment = new Treatment(replicas, placement, copies);
        this.healer = new Healer(tree, nodes, replicas, treatment);
        this.balancing = new Balancing(tree, nodes, replicas, healer, treatment);
        this.defaultReplication = config.defaultReplication();
    }

    public DataNodes nodes() {
        return nodes;
    }

    public Replicas replicas() {
        return replicas;
    }

    public Balancing balancing() {
        return balancing;
    }

    /** A node that comes back keeps its replicas until its inventory says otherwise, so a quick restart copies nothing. */
    public Node register(ReplicaLocation location, NodeUsage usage) throws ClusterException {
        Node node = nodes.register(location, usage);
        replicas.removals().forget(node);
        healer.onSessionEnded(node);
        nodes.displacedBy(node).forEach(replicas::onNodeDead);
        applyExclusions();
        return node;
    }

    public void setHosts(HostLists hosts) {
        nodes.setHosts(hosts);
        applyExclusions();
        reviewNodes();
    }

    public FsStats stats() {
        return healer.stats(
                nodes.live().stream().filter(Node::isInService).map(Node::space).reduce(Space.NONE, Space::plus));
    }

    public List<DataNodeInfo> describe(DataNodeFilter filter) {
        Predicate<Node> isListed = switch (filter) {
            case ALL -> node -> true;
            case LIVE -> Node::isLive;
            case DEAD -> node -> !node.isLive();
            case DECOMMISSIONING -> Node::isDecommissioning;
            case ENTERING_MAINTENANCE, IN_MAINTENANCE -> node -> false;
        };
        return nodes.all().stream()
                .filter(isListed)
                .map(node -> node.describe(replicas.good().blockCount(node)))
                .sorted(Comparator.comparing(node -> node.id().name()))
                .toList();
    }

    Placement placement() {
        return placement;
    }

    IssuedIds issuedIds() {
        return issuedIds;
    }

    Healer healer() {
        return healer;
    }

    void onInventory(Node node, InventoryPage page) {
        replicas.onInventory(node, page);
        if (page.isLast()) {
            nodes.reported(node);
            healer.reviewNodes();
        }
    }

    void onEvent(Node node, ReplicaEvent event) {
        if (event instanceof ReplicaEvent.Stored stored) {
            replicas.onReplica(node, stored.replica());
        } else if (event instanceof ReplicaEvent.Removed) {
            replicas.onRemoved(node, event.blockId());
        } else if (event instanceof ReplicaEvent.Corrupt corrupt) {
            replicas.onCorrupt(node, corrupt.blockId(), corrupt.stamp());
        }
        healer.onEvent(node, event);
    }

    void reviewNodes() {
        nodes.expire().forEach(replicas::onNodeDead);
        healer.reviewNodes();
    }

    /** A file that asks for more than the default replication, as a job's jar does, does not hold a node back. */
    void finishDecommissioning(Predicate<Node> isInPipeline) {
        for (Node node : nodes.all()) {
            boolean isKnown = node.isFresh() || !node.isLive();
            if (node.isDecommissioning()
                    && isKnown
                    && healer.canSpare(node, defaultReplication)
                    && !isInPipeline.test(node)) {
                nodes.decommissioned(node);
            }
        }
    }

    private void applyExclusions() {
        nodes.applyExclusions().forEach(node -> replicas.good().blocksOn(node).forEach(replicas.changed()::add));
    }
}
