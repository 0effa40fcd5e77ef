package org.minihadoop.yarn.resourcemanager.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** The nodes, by id, by host, and in order of room, so that a grant on any of thousands takes logarithmic time. */
final class Nodes {
    private final Scale scale;
    private final Map<NodeId, Node> byId = new LinkedHashMap<>();
    private final Map<String, List<Node>> byHost = new HashMap<>();
    private final Set<String> racks = new HashSet<>();
    private final NavigableSet<Node> withRoom = new TreeSet<>(Nodes::roomiestFirst);
    private Resource free = Resource.NONE;
    private long nextSequence;

    Nodes(Scale scale) {
        this.scale = scale;
    }

    void add(NodeId id, String rack, Resource capacity) {
        Node node = new Node(id, rack, capacity, nextSequence++);
        byId.put(id, node);
        byHost.computeIfAbsent(id.host(), host -> new ArrayList<>()).add(node);
        racks.add(rack);
        count(node);
    }

    void remove(Node node) {
        setClosed(node, "it has left");
        byId.remove(node.id);
        onHost(node.id.host()).remove(node);
    }

    /** A closed node's capacity is not the cluster's to share out. */
    void setClosed(Node node, @Nullable String reason) {
        if (node.isOpen()) {
            scale.setCluster(scale.cluster().minus(node.capacity));
            free = free.minus(node.free);
        }
        node.closedBecause = reason;
        count(node);
    }

    void setFree(Node node, Resource newFree) {
        if (node.isOpen()) {
            free = free.plus(newFree).minus(node.free);
        }
        node.free = newFree;
        reorder(node);
    }

    /** To be called whenever what can be granted on a node changes. */
    void reorder(Node node) {
        if (node.room > 0) {
            withRoom.remove(node);
        }
        boolean isUsable =
                node.isOpen() && node.reservation == null && !(scale.countsCores() && node.free.cores() <= 0);
        node.room = isUsable ? Math.max(0, node.free.memoryMegabytes()) : 0;
        if (node.room > 0) {
            withRoom.add(node);
        }
    }

    Node get(NodeId id) {
        return requireNonNull(byId.get(id));
    }

    Collection<Node> all() {
        return byId.values();
    }

    List<Node> onHost(String host) {
        return byHost.getOrDefault(host, List.of());
    }

    boolean hasRack(String rack) {
        return racks.contains(rack);
    }

    /** The nodes on which something can be granted, roomiest first. */
    Iterable<Node> withRoom() {
        return withRoom;
    }

    long largestRoom() {
        return withRoom.isEmpty() ? 0 : withRoom.first().room;
    }

    /** What is free on all the open nodes together. */
    Resource free() {
        return free;
    }

    private void count(Node node) {
        if (node.isOpen()) {
            scale.setCluster(scale.cluster().plus(node.capacity));
            free = free.plus(node.free);
        }
        reorder(node);
    }

    private static int roomiestFirst(Node first, Node second) {
        int byRoom = Long.compare(second.room, first.room);
        return byRoom != 0 ? byRoom : Long.compare(first.sequence, second.sequence);
    }
}
