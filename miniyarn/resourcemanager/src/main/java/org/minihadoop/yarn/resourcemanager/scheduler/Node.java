package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** A node's room, and the containers that take it up. */
final class Node {
    final NodeId id;
    final String rack;
    final Resource capacity;
    final long sequence;
    /** Oldest first. */
    final Set<Holding> holdings = new LinkedHashSet<>();

    Resource free;
    Resource heldByMasters = Resource.NONE;
    /** Why it takes no new containers, if it does not. */
    @Nullable
    String closedBecause;

    @Nullable
    Reservation reservation;
    /** Its place in the {@link Nodes}' order: its free memory, or 0 if nothing can be granted on it. */
    long room;

    Node(NodeId id, String rack, Resource capacity, long sequence) {
        this.id = id;
        this.rack = rack;
        this.capacity = capacity;
        this.sequence = sequence;
        this.free = capacity;
    }

    boolean isOpen() {
        return closedBecause == null;
    }

    /** The room that waiting can make: masters stay for as long as their applications do. */
    Resource roomBesideMasters() {
        return capacity.minus(heldByMasters);
    }
}
