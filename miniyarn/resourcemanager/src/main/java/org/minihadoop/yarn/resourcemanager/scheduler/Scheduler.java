package org.minihadoop.yarn.resourcemanager.scheduler;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.QueueReport;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;

/**
 * The scheduler: tell it what has changed, then call {@link #schedule} for the grants that follow. It is confined to
 * one thread.
 */
public final class Scheduler {
    private static final long REVIEW_NANOS = Duration.ofSeconds(1).toNanos();

    private final Clock clock;
    private final Cluster cluster;
    private final ContainerSizes sizes;
    private final Dispatcher dispatcher;
    private final Preemption preemption;
    private final Map<ApplicationId, Tenant> tenants = new LinkedHashMap<>();
    private QueueTree queues;
    private Resource clusterAtLastReview = Resource.NONE;
    private long lastReviewNanos;
    private long nextTenantSequence;

    /** {@code epoch} goes into container ids, and must differ from that of every earlier scheduler. */
    public Scheduler(SchedulerConfig config, QueuePlan plan, Clock clock, long epoch) {
        this.clock = clock;
        this.cluster = Cluster.empty(epoch);
        this.sizes = new ContainerSizes(config, cluster.scale());
        this.dispatcher = new Dispatcher(cluster, config.localityWait());
        this.preemption = new Preemption(config.preemptionGrace());
        this.queues = new QueueTree(plan, cluster.scale());
        this.lastReviewNanos = clock.nanos();
        cluster.scale().setCountsCores(plan.countsCores());
    }

    /** Grants all that can be granted now. */
    public List<Grant> schedule() {
        long nowNanos = clock.nanos();
        for (Tenant tenant : cluster.masters().admitWhoFits(queues.root())) {
            tenant.queue.unline(tenant);
            tenant.setCount(tenant.ask(Ask.Key.MASTER), tenant.master, 1);
            tenant.queue.line(tenant);
        }
        return dispatcher.dispatch(queues.root(), nowNanos);
    }

    /** Lets time pass; call it a few times a second. The caller ends the containers that it returns. */
    public List<Eviction> tick() {
        long nowNanos = clock.nanos();
        if (nowNanos - lastReviewNanos < REVIEW_NANOS) {
            return List.of();
        }
        lastReviewNanos = nowNanos;
        if (!clusterAtLastReview.equals(cluster.scale().cluster())) {
            clusterAtLastReview = cluster.scale().cluster();
            tenants.values().forEach(tenant -> reseat(tenant, tenant.queue, tenant.priority));
        }
        cluster.reservations().lapse(nowNanos);
        List<Eviction> evictions = new ArrayList<>();
        if (preemption.isEnabled()) {
            PreemptionPlan plan = new PreemptionPlan(queues.root(), cluster.nodes(), cluster.scale());
            for (Claim claim : preemption.follow(plan, nowNanos)) {
                evictions.addAll(claim.evictions());
                dispatcher.promise(claim);
            }
        }
        cluster.masters()
                .findDeadlockVictim(queues.root(), nowNanos)
                .ifPresent(
                        master -> evictions.add(
                                new Eviction(
                                        master.grant.id(),
                                        "Preempted: the masters left each other no room. This one starts again when another finishes.")));
        return evictions;
    }

    public void addNode(NodeId id, String rack, Resource capacity) {
        cluster.nodes().add(id, rack, capacity);
        sizes.noteNode(capacity);
        cluster.masters().forgetDeadlock();
    }

    /** Its containers must have been released. */
    public void removeNode(NodeId id) {
        Node node = cluster.nodes().get(id);
        cluster.reservations().cancelOn(node);
        cluster.nodes().remove(node);
    }

    /** A closed node keeps its containers and gets no more. The reason completes "It takes none because...". */
    public void setClosed(NodeId id, Optional<String> reason) {
        Node node = cluster.nodes().get(id);
        cluster.reservations().cancelOn(node);
        cluster.nodes().setClosed(node, reason.orElse(null));
        cluster.masters().reconsider();
    }

    /** While nodes are coming back after a restart, the largest so far says nothing about the largest of all. */
    public void setAwaitsNodes(boolean awaits) {
        sizes.setAwaitsNodes(awaits);
    }

    public void add(Admission admission) {
        Queue queue = queues.get(admission.queue());
        queue.applications++;
        tenants.put(
                admission.attempt().application(),
                new Tenant(admission, nextTenantSequence++, queue, cluster.backlog()));
    }

    /** Its containers must have been released. */
    public void remove(ApplicationId id) {
        dropAsks(id);
        tenant(id).queue.applications--;
        tenants.remove(id);
        cluster.masters().forgetDeadlock();
    }

    public void move(ApplicationId id, String queue, int priority) {
        reseat(tenant(id), queues.get(queue), priority);
    }

    /** Grants go to this attempt from now on. */
    public void startAttempt(AttemptId attempt) {
        Tenant tenant = tenant(attempt.application());
        tenant.attempt = attempt;
        tenant.containersGranted = 0;
    }

    /** {@code size} is one that {@link #normalize} has returned, as are those in {@link #ask}. */
    public void askForMaster(ApplicationId id, Resource size) {
        cluster.masters().apply(tenant(id), size);
    }

    public void avoidForMaster(ApplicationId id, NodeId node) {
        tenant(id).failedMasterNodes.add(node);
    }

    public void ask(ApplicationId id, List<ResourceRequest> rows) {
        Tenant tenant = tenant(id);
        tenant.queue.unline(tenant);
        for (ResourceRequest row : rows) {
            Ask ask = tenant.ask(new Ask.Key(false, row.priority(), row.requestId()));
            ask.setPlace(row);
            if (ask.count == 0) {
                ask.waitingSinceNanos = clock.nanos();
            }
            boolean isTotal = row.place().equals(ResourceRequest.ANYWHERE);
            tenant.setCount(ask, isTotal ? row.resources() : ask.size, isTotal ? Math.max(0, row.count()) : ask.count);
        }
        tenant.queue.line(tenant);
        cluster.reservations().cancelIfUnwanted(tenant);
    }

    public void changeBlacklist(ApplicationId id, List<String> additions, List<String> removals) {
        Tenant tenant = tenant(id);
        tenant.blacklist.addAll(additions);
        removals.forEach(tenant.blacklist::remove);
        cluster.reservations().cancelIfUnwanted(tenant);
    }

    /** Forgets all that an attempt has asked for, its master's container too if that has not been granted. */
    public void dropAsks(ApplicationId id) {
        Tenant tenant = tenant(id);
        tenant.queue.unline(tenant);
        tenant.dropAsks();
        cluster.reservations().cancel(tenant);
        if (tenant.holdings.stream().noneMatch(holding -> holding.grant.isMaster())) {
            cluster.masters().withdraw(tenant);
        }
    }

    /** Counts a container that an earlier scheduler granted. */
    public void adopt(Grant grant) {
        Tenant tenant = tenant(grant.id().application());
        cluster.ledger().add(new Holding(grant, tenant, cluster.nodes().get(grant.node())));
        if (grant.isMaster()) {
            tenant.master = grant.resources();
            cluster.masters().admit(tenant);
        }
    }

    public void release(ContainerId id) {
        Holding holding = requireNonNull(cluster.ledger().remove(id));
        if (holding.grant.isMaster()) {
            cluster.masters().withdraw(holding.tenant);
        }
        dispatcher.noteRoomFreedOn(holding.node);
    }

    /** Moves every application to the new queue of the same path, or refuses and changes nothing. */
    public void setQueues(QueuePlan plan) throws ClusterException {
        queues.requireBusyLeavesIn(plan);
        queues = new QueueTree(plan, cluster.scale());
        cluster.scale().setCountsCores(plan.countsCores());
        cluster.nodes().all().forEach(cluster.nodes()::reorder);
        tenants.values().forEach(tenant -> reseat(tenant, queues.get(tenant.queue.config.path()), tenant.priority));
    }

    public QueuePlan queuePlan() {
        return queues.plan();
    }

    public QueueReport queueReport(String path) {
        return queues.get(path).report();
    }

    public int applicationsIn(String path) {
        return queues.get(path).applications;
    }

    public Resource maximum() {
        return sizes.maximum();
    }

    /** The size that would be granted for one that is asked for. */
    public Resource normalize(Resource size) throws ClusterException {
        return sizes.normalize(size);
    }

    public List<Grant> containersOn(NodeId id) {
        return cluster.nodes().get(id).holdings.stream()
                .map(holding -> holding.grant)
                .toList();
    }

    public Resource headroom(ApplicationId id) {
        Tenant tenant = tenant(id);
        Resource room =
                cluster.nodes().free().min(tenant.queue.roomFor(tenant.user)).max(Resource.NONE);
        return cluster.scale().countsCores()
                ? room
                : new Resource(room.memoryMegabytes(), maximum().cores());
    }

    /** The containers that an application will lose unless they end first. */
    public List<ContainerId> preemptionWarnings(ApplicationId id) {
        return preemption.warnings(tenant(id));
    }

    public Optional<String> whyWaiting(ApplicationId id) {
        return WaitReasons.of(tenant(id), cluster, clock.nanos());
    }

    private void reseat(Tenant tenant, Queue queue, int priority) {
        cluster.reservations().cancel(tenant);
        boolean isApplicant = tenant.queue.applicants.remove(tenant);
        Resource admitted = cluster.masters().isAdmitted(tenant) ? tenant.master : Resource.NONE;
        tenant.queue.unline(tenant);
        tenant.queue.addUsed(tenant.user, Resource.NONE.minus(tenant.used));
        tenant.queue.addMasters(Resource.NONE.minus(admitted));
        tenant.queue.applications--;

        tenant.queue = queue;
        tenant.priority = priority;

        queue.applications++;
        queue.addMasters(admitted);
        queue.addUsed(tenant.user, tenant.used);
        queue.line(tenant);
        if (isApplicant) {
            queue.applicants.add(tenant);
        }
        cluster.masters().reconsider();
    }

    private Tenant tenant(ApplicationId id) {
        return requireNonNull(tenants.get(id));
    }
}
