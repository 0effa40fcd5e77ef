package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.yarn.protocol.ContainerId;

/** Gives the containers that a {@link PreemptionPlan} names time to end by themselves before they are evicted. */
final class Preemption {
    private final Optional<Duration> grace;
    private Map<Holding, Long> warnedAtNanos = Map.of();

    Preemption(Optional<Duration> grace) {
        this.grace = grace;
    }

    boolean isEnabled() {
        return grace.isPresent();
    }

    /** Returns the claims whose victims have all had their time. One that a newer plan no longer names is spared. */
    List<Claim> follow(PreemptionPlan plan, long nowNanos) {
        List<Claim> due = new ArrayList<>();
        Map<Holding, Long> warned = new LinkedHashMap<>();
        for (Claim claim : plan.claims()) {
            boolean isDue = true;
            for (Holding victim : claim.victims()) {
                long sinceNanos = warnedAtNanos.getOrDefault(victim, nowNanos);
                warned.put(victim, sinceNanos);
                isDue &= nowNanos - sinceNanos >= grace.orElseThrow().toNanos();
            }
            if (isDue) {
                due.add(claim);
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
