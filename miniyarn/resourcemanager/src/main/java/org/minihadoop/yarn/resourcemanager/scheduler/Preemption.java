package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.yarn.protocol.ContainerId;

/** Gives the containers that a {@link PreemptionPlan} names time to end by themselves, and then evicts them. */
final class Preemption {
    private final Optional<Duration> grace;
    private Map<Holding, Long> warnedAtNanos = Map.of();

    Preemption(Optional<Duration> grace) {
        this.grace = grace;
    }

    boolean isEnabled() {
        return grace.isPresent();
    }

    /** A container that a newer plan no longer names is spared. */
    List<Eviction> follow(PreemptionPlan plan, long nowNanos) {
        List<Eviction> due = new ArrayList<>();
        Map<Holding, Long> warned = new LinkedHashMap<>();
        for (Holding victim : plan.victims()) {
            long sinceNanos = warnedAtNanos.getOrDefault(victim, nowNanos);
            warned.put(victim, sinceNanos);
            if (nowNanos - sinceNanos >= grace.orElseThrow().toNanos()) {
                due.add(new Eviction(
                        victim.grant.id(),
                        "Preempted: the queue " + victim.tenant.queue.config.path()
                                + " was over its guarantee while another was short of its own."));
            }
        }
        warnedAtNanos = warned;
        return due;
    }

    List<ContainerId> warnings(Tenant tenant) {
        List<ContainerId> ids = new ArrayList<>();
        for (Holding victim : warnedAtNanos.keySet()) {
            if (tenant.holdings.contains(victim)) {
                ids.add(victim.grant.id());
            }
        }
        return ids;
    }
}
