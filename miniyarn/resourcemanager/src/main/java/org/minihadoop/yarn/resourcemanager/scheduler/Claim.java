package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.List;

/**
 * One container that a queue is owed, and where it is to be had.
 *
 * @param victims what must go first; none if only another queue's reservation is in the way
 */
record Claim(Tenant tenant, Ask ask, Node node, List<Holding> victims) {
    List<Eviction> evictions() {
        return victims.stream()
                .map(victim -> new Eviction(
                        victim.grant.id(),
                        "Preempted: the queue " + victim.tenant.queue.config.path() + " was over its guarantee, and "
                                + tenant.queue.config.path() + " was short of its own."))
                .toList();
    }
}
