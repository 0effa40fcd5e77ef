package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.minihadoop.yarn.protocol.Resource;

/**
 * Lets masters in only while they leave room for the containers that they will ask for. If they block each other all
 * the same, because those containers are large, it names one to send back and lets none in until another finishes.
 */
final class MasterGate {
    /** Whatever the queues' own limits add up to, masters leave a quarter of the cluster. */
    private static final double MOST_OF_CLUSTER = 0.75;

    private static final long STALL_NANOS = Duration.ofSeconds(10).toNanos();

    private final Nodes nodes;
    private final Scale scale;
    /** Oldest first. */
    private final Set<Tenant> admitted = new LinkedHashSet<>();

    private boolean isWorthChecking;
    private int mostMasters = Integer.MAX_VALUE;
    private OptionalLong stalledSinceNanos = OptionalLong.empty();

    MasterGate(Nodes nodes, Scale scale) {
        this.nodes = nodes;
        this.scale = scale;
    }

    void apply(Tenant tenant, Resource size) {
        tenant.master = size;
        tenant.queue.applicants.add(tenant);
        isWorthChecking = true;
    }

    /** For a master that runs already. */
    void admit(Tenant tenant) {
        tenant.queue.applicants.remove(tenant);
        admitted.add(tenant);
        tenant.queue.addMasters(tenant.master);
    }

    void withdraw(Tenant tenant) {
        tenant.queue.applicants.remove(tenant);
        if (admitted.remove(tenant)) {
            tenant.queue.addMasters(Resource.NONE.minus(tenant.master));
            isWorthChecking = true;
        }
        tenant.master = Resource.NONE;
    }

    boolean isAdmitted(Tenant tenant) {
        return admitted.contains(tenant);
    }

    /** To be called when a limit or a queue's order may have changed. */
    void reconsider() {
        isWorthChecking = true;
    }

    /** To be called when an application has ended or a node has joined. */
    void forgetDeadlock() {
        mostMasters = Integer.MAX_VALUE;
        isWorthChecking = true;
    }

    /** Admits the masters that there is room for, and returns their applications. */
    List<Tenant> admitWhoFits(Queue root) {
        if (!isWorthChecking) {
            return List.of();
        }
        isWorthChecking = false;
        List<Tenant> newcomers = new ArrayList<>();
        List<Queue> queues = root.flatten();
        queues.sort(Comparator.comparingLong(queue -> queue.masters.memoryMegabytes()));
        for (Queue queue : queues) {
            while (!queue.applicants.isEmpty() && hasRoom(queue, root, queue.applicants.first().master)) {
                Tenant next = queue.applicants.first();
                admit(next);
                newcomers.add(next);
            }
        }
        return newcomers;
    }

    /** The youngest running master, once for some time only masters have run and every one of them has been waiting. */
    Optional<Holding> findDeadlockVictim(Queue root, long nowNanos) {
        boolean isStalled =
                scale.fits(root.used, root.masters) && admitted.stream().allMatch(this::waitsForRoom);
        List<Holding> running = isStalled
                ? admitted.stream().flatMap(tenant -> tenant.holdings.stream()).toList()
                : List.of();
        if (running.size() < 2) {
            stalledSinceNanos = OptionalLong.empty();
        } else if (stalledSinceNanos.isEmpty()) {
            stalledSinceNanos = OptionalLong.of(nowNanos);
        } else if (nowNanos - stalledSinceNanos.getAsLong() >= STALL_NANOS) {
            stalledSinceNanos = OptionalLong.empty();
            mostMasters = running.size() - 1;
            return Optional.of(running.get(running.size() - 1));
        }
        return Optional.empty();
    }

    /** Whether it has only its master, and asks for something that a node could give it if the node were empty. */
    private boolean waitsForRoom(Tenant tenant) {
        return tenant.holdings.size() <= 1
                && tenant.pending().stream()
                        .anyMatch(ask -> nodes.all().stream()
                                .anyMatch(node -> node.isOpen()
                                        && tenant.accepts(ask, node)
                                        && scale.fits(ask.size, node.capacity)));
    }

    private boolean hasRoom(Queue queue, Queue root, Resource size) {
        if (admitted.isEmpty()) {
            return true;
        }
        boolean fitsQueue = queue.masters.equals(Resource.NONE)
                || scale.fitsShare(
                        queue.masters.plus(size),
                        queue.guarantee * queue.config.policy().masterShare());
        return fitsQueue && admitted.size() < mostMasters && scale.fitsShare(root.masters.plus(size), MOST_OF_CLUSTER);
    }
}
