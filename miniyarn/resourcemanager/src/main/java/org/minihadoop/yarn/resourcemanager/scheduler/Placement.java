package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the node for a container: a wanted host, then after a wait a wanted rack, then after another anywhere. */
final class Placement {
    /** Up to this many wanted hosts are looked up one by one; with more, it is quicker to walk the nodes with room. */
    private static final int FEW_HOSTS = 16;

    private final Nodes nodes;
    private final Scale scale;
    private final long waitNanos;

    Placement(Nodes nodes, Scale scale, Duration localityWait) {
        this.nodes = nodes;
        this.scale = scale;
        this.waitNanos = localityWait.toNanos();
    }

    /** Of the nearest nodes that the ask will take by now, the roomiest; null if none has room. */
    @Nullable
    Node place(Tenant tenant, Ask ask, long nowNanos) {
        if (ask.size.memoryMegabytes() > nodes.largestRoom()) {
            return null;
        }
        if (ask.key.isMaster()) {
            Node untried = roomiest(ask, node -> !tenant.failedMasterNodes.contains(node.id));
            return untried != null ? untried : roomiest(ask, node -> true);
        }
        Node node = ask.hosts.isEmpty() ? null : onWantedHost(tenant, ask);
        Locality farthest = node == null ? farthest(tenant, ask, nowNanos) : Locality.HOST;
        if (farthest != Locality.HOST && !ask.racks.isEmpty()) {
            node = roomiestAt(Locality.RACK, tenant, ask);
        }
        return node == null && farthest == Locality.ANYWHERE ? roomiestAt(Locality.ANYWHERE, tenant, ask) : node;
    }

    /** How far from its places an ask will go by now. It does not wait for places that could never serve it. */
    Locality farthest(Tenant tenant, Ask ask, long nowNanos) {
        long waited = nowNanos - ask.waitingSinceNanos;
        if (!ask.hasPlaces() || waited >= 2 * waitNanos) {
            return Locality.ANYWHERE;
        }
        boolean hasHost = wantsAnOpenHost(tenant, ask);
        if (hasHost && waited < waitNanos) {
            return Locality.HOST;
        }
        return ask.racks.keySet().stream().anyMatch(nodes::hasRack) ? Locality.RACK : Locality.ANYWHERE;
    }

    private boolean wantsAnOpenHost(Tenant tenant, Ask ask) {
        for (String host : ask.hosts.keySet()) {
            for (Node node : nodes.onHost(host)) {
                if (node.isOpen() && !tenant.hasBlacklisted(node)) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Node onWantedHost(Tenant tenant, Ask ask) {
        if (ask.hosts.size() > FEW_HOSTS) {
            return roomiestAt(Locality.HOST, tenant, ask);
        }
        Node best = null;
        for (String host : ask.hosts.keySet()) {
            for (Node node : nodes.onHost(host)) {
                if (node.room > (best == null ? 0 : best.room)
                        && scale.fits(ask.size, node.free)
                        && !tenant.hasBlacklisted(node)) {
                    best = node;
                }
            }
        }
        return best;
    }

    private @Nullable Node roomiestAt(Locality locality, Tenant tenant, Ask ask) {
        return roomiest(ask, node -> ask.localityOf(node) == locality && !tenant.hasBlacklisted(node));
    }

    private @Nullable Node roomiest(Ask ask, Predicate<Node> isSuitable) {
        for (Node node : nodes.withRoom()) {
            if (node.room < ask.size.memoryMegabytes()) {
                break;
            }
            if (scale.fits(ask.size, node.free) && isSuitable.test(node)) {
                return node;
            }
        }
        return null;
    }
}
