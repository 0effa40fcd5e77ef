package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.minihadoop.yarn.protocol.Resource;

/**
 * Which containers would have to go for queues to get their guarantees back. A queue has a claim on another if, where
 * their branches part, its own stays within its guarantee and the other is over its own. Masters are never chosen.
 */
final class PreemptionPlan {
    /** Bounds the work of one plan; the next takes up the rest. */
    private static final int MOST_CLAIMS = 200;

    private final Nodes nodes;
    private final Scale scale;
    private final Set<Holding> victims = new LinkedHashSet<>();
    private final List<Claim> claims = new ArrayList<>();
    // What would be, once the plan so far was carried out.
    private final Map<Queue, Resource> used = new HashMap<>();
    private final Map<Node, Resource> free = new HashMap<>();
    private int tries;

    PreemptionPlan(Queue root, Nodes nodes, Scale scale) {
        this.nodes = nodes;
        this.scale = scale;
        List<Queue> queues = root.flatten();
        if (queues.stream().noneMatch(this::isOverGuarantee)) {
            return;
        }
        queues.sort(Comparator.comparingDouble(Queue::satisfaction));
        for (Queue queue : queues) {
            claimFor(queue);
        }
    }

    List<Claim> claims() {
        return claims;
    }

    private void claimFor(Queue queue) {
        for (Tenant tenant : queue.contenders) {
            for (Ask ask : tenant.pending()) {
                for (int i = 0; i < ask.count && !queue.isAtUserLimit(tenant.user); i++) {
                    if (!hasUnmetGuarantee(queue, ask.size) || tries++ >= MOST_CLAIMS || !claim(tenant, ask)) {
                        break;
                    }
                }
            }
        }
    }

    private boolean hasUnmetGuarantee(Queue leaf, Resource size) {
        for (Queue queue = leaf; queue.parent != null; queue = queue.parent) {
            if (queue.parent.children.size() > 1 && scale.fitsShare(used(queue).plus(size), queue.guarantee)) {
                return true;
            }
        }
        return false;
    }

    /** Room that is free already is counted first, so that nothing is killed for an ask that only waits for its host. */
    private boolean claim(Tenant tenant, Ask ask) {
        for (boolean mayKill : new boolean[] {false, true}) {
            for (Node node : nodes.all()) {
                if (node.isOpen() && tenant.accepts(ask, node) && claimOn(node, tenant, ask, mayKill)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean claimOn(Node node, Tenant tenant, Ask ask, boolean mayKill) {
        Queue queue = tenant.queue;
        Resource size = ask.size;
        List<Holding> chosen = new ArrayList<>();
        List<Holding> candidates = mayKill ? new ArrayList<>(node.holdings) : List.of();
        for (int i = candidates.size() - 1; i >= 0 && !hasRoom(node, queue, size); i--) {
            Holding candidate = candidates.get(i);
            if (!candidate.grant.isMaster()
                    && !victims.contains(candidate)
                    && hasClaim(queue, size, candidate.tenant.queue)) {
                chosen.add(candidate);
                take(node, candidate.tenant.queue, Resource.NONE.minus(candidate.size()));
            }
        }
        if (!hasRoom(node, queue, size)) {
            chosen.forEach(spared -> take(node, spared.tenant.queue, spared.size()));
            return false;
        }
        Reservation reservation = node.reservation;
        if (!chosen.isEmpty() || (reservation != null && hasClaim(queue, size, reservation.tenant().queue))) {
            claims.add(new Claim(tenant, ask, node, chosen));
        }
        victims.addAll(chosen);
        take(node, queue, size);
        return true;
    }

    private boolean hasClaim(Queue claimant, Resource size, Queue holder) {
        if (!holder.config.policy().isPreemptable() || !isOverGuarantee(holder)) {
            return false;
        }
        for (Queue mine = claimant; mine != null; mine = mine.parent) {
            for (Queue theirs = holder; theirs != null; theirs = theirs.parent) {
                if (Objects.equals(mine.parent, theirs.parent)) {
                    return scale.fitsShare(used(mine).plus(size), mine.guarantee) && isOverGuarantee(theirs);
                }
            }
        }
        return false;
    }

    private boolean isOverGuarantee(Queue queue) {
        return !scale.fitsShare(used(queue), queue.guarantee);
    }

    private boolean hasRoom(Node node, Queue leaf, Resource size) {
        for (Queue queue = leaf; queue != null && queue.maximum < 1; queue = queue.parent) {
            if (!scale.fitsShare(used(queue).plus(size), queue.maximum)) {
                return false;
            }
        }
        return scale.fits(size, free.getOrDefault(node, node.free));
    }

    private void take(Node node, Queue leaf, Resource amount) {
        free.put(node, free.getOrDefault(node, node.free).minus(amount));
        for (Queue queue = leaf; queue != null; queue = queue.parent) {
            used.put(queue, used(queue).plus(amount));
        }
    }

    private Resource used(Queue queue) {
        return used.getOrDefault(queue, queue.used);
    }
}
