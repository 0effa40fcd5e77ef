package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.yarn.protocol.Resources;

/**
 * Lets masters in only while they leave room for the containers that they will ask for. If they block each other all
 * the same, because those containers are large, it names one to send back and lets none in until another finishes.
 */
final class MasterGate {
    /** Whatever the queues' own limits add up to, masters leave a quarter of the cluster. */
    private static final double MOST_OF_CLUSTER = 0.75;

    private static final long STALL_NANOS = Duration.ofSeconds(10).toNanos();

    private final Scale scale;
    /** Oldest first. */
    private final Set<Tenant> admitted = new LinkedHashSet<>();

    private boolean isWorthChecking;
    private int mostMasters = Integer.MAX_VALUE;
    private long lastUnstalledNanos;

    MasterGate(Scale scale) {
        this.scale = scale;
    }

    void apply(Tenant tenant, Resources size) {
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
            tenant.queue.addMasters(Resources.NONE.minus(tenant.master));
            isWorthChecking = true;
        }
        tenant.master = Resources.NONE;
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
        Holding youngest = null;
        int running = 0;
        boolean isStalled = scale.fits(root.used, root.masters);
        for (Iterator<Tenant> tenants = admitted.iterator(); isStalled && tenants.hasNext(); ) {
            Tenant tenant = tenants.next();
            isStalled = !tenant.pending().isEmpty() && tenant.holdings.size() <= 1;
            for (Holding holding : tenant.holdings) {
                youngest = holding;
                running++;
            }
        }
        if (!isStalled || running < 2) {
            lastUnstalledNanos = nowNanos;
        }
        if (nowNanos - lastUnstalledNanos < STALL_NANOS) {
            return Optional.empty();
        }
        lastUnstalledNanos = nowNanos;
        mostMasters = running - 1;
        return Optional.ofNullable(youngest);
    }

    private boolean hasRoom(Queue queue, Queue root, Resources size) {
        if (admitted.isEmpty()) {
            return true;
        }
        boolean fitsQueue = queue.masters.equals(Resources.NONE)
                || scale.fitsShare(
                        queue.masters.plus(size),
                        queue.guarantee * queue.config.policy().masterShare());
        return fitsQueue && admitted.size() < mostMasters && scale.fitsShare(root.masters.plus(size), MOST_OF_CLUSTER);
    }
}
