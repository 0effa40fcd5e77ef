package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Resource;

/**
 * Hands out free room, one container at a time, to whoever is owed it most: at each level the queue that has the least
 * of its guarantee, then the application that the queue puts first, then its most urgent ask.
 */
final class Dispatcher {
    private static final Comparator<Queue> NEEDIEST_FIRST =
            (first, second) -> Double.compare(first.satisfaction(), second.satisfaction());

    private final Cluster cluster;
    private final Placement placement;
    private final Set<Node> relievedNodes = new LinkedHashSet<>();
    private final List<Claim> promises = new ArrayList<>();
    private long round;
    private long nowNanos;

    Dispatcher(Cluster cluster, Duration localityWait) {
        this.cluster = cluster;
        this.placement = new Placement(cluster.nodes(), cluster.scale(), localityWait);
    }

    void noteRoomFreedOn(Node node) {
        if (node.reservation != null) {
            relievedNodes.add(node);
        }
    }

    /** The room that a claim's victims leave goes to the claimant, or it might go back to them, and so on for ever. */
    void promise(Claim claim) {
        promises.add(claim);
    }

    List<Grant> dispatch(Queue root, long timeNanos) {
        round++;
        nowNanos = timeNanos;
        List<Grant> grants = new ArrayList<>();
        for (Claim claim : promises) {
            keepPromise(claim, grants);
        }
        promises.clear();
        for (Node node : relievedNodes) {
            honourReservation(node, grants);
        }
        relievedNodes.clear();
        for (Grant grant = grantIn(root); grant != null; grant = grantIn(root)) {
            grants.add(grant);
        }
        return grants;
    }

    private void keepPromise(Claim claim, List<Grant> grants) {
        Ask ask = claim.ask();
        Node node = claim.node();
        if (ask.count > 0
                && node.isOpen()
                && cluster.scale().fits(ask.size, node.free)
                && isWithinLimits(claim.tenant(), ask)) {
            cluster.reservations().cancelOn(node);
            grants.add(grant(claim.tenant(), ask, node));
        }
    }

    private static boolean isWithinLimits(Tenant tenant, Ask ask) {
        return tenant.queue.limiting(ask.size, true) == null && !tenant.queue.isAtUserLimit(tenant.user);
    }

    private void honourReservation(Node node, List<Grant> grants) {
        Reservation reservation = node.reservation;
        if (reservation != null && cluster.scale().fits(reservation.size(), node.free)) {
            Tenant tenant = reservation.tenant();
            cluster.reservations().cancel(tenant);
            if (isWithinLimits(tenant, reservation.ask())) {
                grants.add(grant(tenant, reservation.ask(), node));
            }
        }
    }

    private @Nullable Grant grantIn(Queue queue) {
        if (!hasRoomForAnyone(queue)) {
            return null;
        }
        queue.children.sort(NEEDIEST_FIRST);
        for (Queue child : queue.children) {
            Grant grant = grantIn(child);
            if (grant != null) {
                return grant;
            }
        }
        for (Tenant tenant : queue.contenders) {
            if (tenant.lastRoundPassedOver != round) {
                Grant grant = grantTo(tenant);
                if (grant != null || !hasRoomForAnyone(queue)) {
                    return grant;
                }
                tenant.lastRoundPassedOver = round;
            }
        }
        return null;
    }

    private boolean hasRoomForAnyone(Queue queue) {
        long smallest = cluster.backlog().smallestMegabytes();
        return smallest <= cluster.nodes().largestRoom()
                && (queue.maximum >= 1 || queue.limiting(new Resource(smallest, 1), true) == null);
    }

    private @Nullable Grant grantTo(Tenant tenant) {
        if (tenant.queue.isAtUserLimit(tenant.user)) {
            return null;
        }
        for (Ask ask : tenant.pending()) {
            Queue limiting = tenant.queue.limiting(ask.size, hasReservation(tenant, ask));
            if (limiting != null) {
                cluster.reservations().reserveInQueue(tenant, ask, limiting, nowNanos);
                continue;
            }
            Node node = placement.place(tenant, ask, nowNanos);
            if (node != null) {
                return grant(tenant, ask, node);
            }
            if (placement.farthest(tenant, ask, nowNanos) == Locality.ANYWHERE) {
                cluster.reservations().reserveNode(tenant, ask, nowNanos);
            }
        }
        return null;
    }

    private Grant grant(Tenant tenant, Ask ask, Node node) {
        if (hasReservation(tenant, ask)) {
            cluster.reservations().cancel(tenant);
            // The room that it had been saving may suit someone who was passed over.
            round++;
        }
        ask.lapsedReservations = 0;
        return cluster.ledger().grant(tenant, ask, node);
    }

    private static boolean hasReservation(Tenant tenant, Ask ask) {
        return tenant.reservation != null && tenant.reservation.ask().equals(ask);
    }
}
