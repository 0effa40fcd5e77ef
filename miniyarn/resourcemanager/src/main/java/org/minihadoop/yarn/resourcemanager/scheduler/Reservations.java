package org.minihadoop.yarn.resourcemanager.scheduler;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.Resource;

/**
 * Keeps small containers from starving a large one. An ask whose turn has come and that does not fit has room saved up
 * for it. The containers that it waits on may themselves be waiting for that room, so a reservation lapses; the next
 * one lasts twice as long, until one outlasts whatever is running.
 */
final class Reservations {
    private static final long FIRST_PATIENCE_NANOS = Duration.ofSeconds(5).toNanos();
    private static final long RETRY_NANOS = Duration.ofSeconds(1).toNanos();
    private static final int MOST_DOUBLINGS = 20;

    private final Nodes nodes;
    private final Scale scale;
    private final Set<Tenant> holders = new LinkedHashSet<>();

    Reservations(Nodes nodes, Scale scale) {
        this.nodes = nodes;
        this.scale = scale;
    }

    /** For an ask that its queue has room for and no node has. */
    void reserveNode(Tenant tenant, Ask ask, long nowNanos) {
        Reservation held = tenant.reservation;
        boolean hasOnlyQueueRoom = held != null && held.ask().equals(ask) && held.node() == null;
        if ((held != null && !hasOnlyQueueRoom) || nowNanos < ask.mayReserveFromNanos) {
            return;
        }
        for (Iterable<Node> candidates : List.of(nodes.withRoom(), nodes.all())) {
            for (Node node : candidates) {
                if (node.isOpen()
                        && node.reservation == null
                        && scale.fits(ask.size, node.roomBesideMasters())
                        && tenant.accepts(ask, node)) {
                    cancel(tenant);
                    make(tenant, ask, node, nowNanos);
                    return;
                }
            }
        }
        ask.mayReserveFromNanos = nowNanos + RETRY_NANOS;
    }

    /** For an ask that a queue's maximum holds back. One at a time is enough to make the queue's use fall. */
    void reserveInQueue(Tenant tenant, Ask ask, Queue limiting, long nowNanos) {
        if (tenant.reservation == null
                && nowNanos >= ask.mayReserveFromNanos
                && limiting.reserved.equals(Resource.NONE)
                && scale.fitsShare(limiting.masters.plus(ask.size), limiting.maximum)) {
            make(tenant, ask, null, nowNanos);
        }
    }

    void cancel(Tenant tenant) {
        Reservation reservation = tenant.reservation;
        if (reservation == null) {
            return;
        }
        tenant.reservation = null;
        holders.remove(tenant);
        tenant.queue.addReserved(Resource.NONE.minus(reservation.size()));
        Node node = reservation.node();
        if (node != null) {
            node.reservation = null;
            nodes.reorder(node);
        }
    }

    void cancelOn(Node node) {
        if (node.reservation != null) {
            cancel(node.reservation.tenant());
        }
    }

    /** To be called when a tenant's asks or blacklist have changed. */
    void cancelIfUnwanted(Tenant tenant) {
        Reservation held = tenant.reservation;
        if (held != null) {
            Ask ask = held.ask();
            Node node = held.node();
            if (ask.count == 0 || !ask.size.equals(held.size()) || (node != null && !tenant.accepts(ask, node))) {
                cancel(tenant);
            }
        }
    }

    void lapse(long nowNanos) {
        for (Tenant tenant : List.copyOf(holders)) {
            Reservation reservation = requireNonNull(tenant.reservation);
            if (nowNanos >= reservation.lapsesAtNanos()) {
                Ask ask = reservation.ask();
                ask.mayReserveFromNanos = nowNanos + patienceNanos(ask);
                ask.lapsedReservations++;
                cancel(tenant);
            }
        }
    }

    private void make(Tenant tenant, Ask ask, @Nullable Node node, long nowNanos) {
        Reservation reservation = new Reservation(tenant, ask, ask.size, node, nowNanos + patienceNanos(ask));
        tenant.reservation = reservation;
        holders.add(tenant);
        tenant.queue.addReserved(ask.size);
        if (node != null) {
            node.reservation = reservation;
            nodes.reorder(node);
        }
    }

    private static long patienceNanos(Ask ask) {
        return FIRST_PATIENCE_NANOS << Math.min(ask.lapsedReservations, MOST_DOUBLINGS);
    }
}
