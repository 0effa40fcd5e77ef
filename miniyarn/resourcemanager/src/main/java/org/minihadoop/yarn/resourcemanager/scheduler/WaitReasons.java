package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.Optional;

/** Says why an application waits. The words hold no running figure, so that they change only when the reason does. */
final class WaitReasons {
    /** A running application's short waits, as for a host, are not worth telling. */
    private static final long SHORT_WAIT_NANOS = Duration.ofSeconds(2).toNanos();

    private WaitReasons() {}

    /** Empty if it waits for nothing, or has containers at work beside its master. */
    static Optional<String> of(Tenant tenant, Cluster cluster, long nowNanos) {
        boolean isApplicant = tenant.queue.applicants.contains(tenant);
        boolean isAtWork = tenant.used.memoryMegabytes() > tenant.master.memoryMegabytes();
        if (!isApplicant && (tenant.pending().isEmpty() || isAtWork)) {
            return Optional.empty();
        }
        if (cluster.scale().cluster().memoryMegabytes() == 0) {
            return Optional.of(withoutOpenNode(cluster.nodes()));
        }
        if (isApplicant) {
            return Optional.of("Waiting for another application to finish: masters hold as much of the queue "
                    + tenant.queue.config.path()
                    + " as they may (yarn.scheduler.capacity.maximum-am-resource-percent).");
        }
        Ask ask = tenant.pending().iterator().next();
        boolean isShort = !ask.key.isMaster() && nowNanos - ask.waitingSinceNanos < SHORT_WAIT_NANOS;
        return isShort ? Optional.empty() : Optional.of(forAsk(tenant, ask, cluster));
    }

    private static String withoutOpenNode(Nodes nodes) {
        if (nodes.all().isEmpty()) {
            return "Waiting for a NodeManager: none is running. Start one with 'yarn nodemanager';"
                    + " 'yarn node -list -all' shows those that have left.";
        }
        Node node = nodes.all().iterator().next();
        return "Waiting for a usable node: none takes containers. " + node.id + " does not because "
                + node.closedBecause;
    }

    private static String forAsk(Tenant tenant, Ask ask, Cluster cluster) {
        String waiting = "Waiting for " + ask.size + (ask.key.isMaster() ? " for the master: " : " for a container: ");
        Queue limiting = tenant.queue.limiting(ask.size, false);
        if (limiting != null) {
            return waiting + "the queue " + limiting.config.path()
                    + " is full. Wait for its containers to end, or raise its maximum-capacity.";
        }
        if (tenant.queue.isAtUserLimit(tenant.user)) {
            return waiting + tenant.user + " holds as much of the queue " + tenant.queue.config.path()
                    + " as its user-limit-factor allows.";
        }
        boolean hasCandidate = false;
        for (Node node : cluster.nodes().all()) {
            if (node.isOpen() && tenant.accepts(ask, node)) {
                if (cluster.scale().fits(ask.size, node.roomBesideMasters())) {
                    return waiting + "no node has that much free. 'yarn application -list' shows what else is running.";
                }
                hasCandidate = true;
            }
        }
        return waiting
                + (hasCandidate
                        ? "no running node has that much beside the masters on it. Ask for less, or give the nodes more."
                        : "the application has ruled out every running node, by its blacklist or by strict locality.");
    }
}
