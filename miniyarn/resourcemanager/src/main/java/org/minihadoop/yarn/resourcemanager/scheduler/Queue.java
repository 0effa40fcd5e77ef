package org.minihadoop.yarn.resourcemanager.scheduler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.QueueReport;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.resourcemanager.queues.QueueConfig;

/** A queue at work: what it uses, and which of its applications to serve next. */
final class Queue {
    final QueueConfig config;
    final @Nullable Queue parent;
    final List<Queue> children = new ArrayList<>();
    /** Fractions of the whole cluster. */
    final double guarantee;

    final double maximum;
    /** The applications that have pending asks, in the order in which they are served. */
    final NavigableSet<Tenant> contenders;
    /** The applications whose masters have not been admitted, in the order in which they will be. */
    final NavigableSet<Tenant> applicants = new TreeSet<>(Queue::byPriorityThenAge);

    // Each of these includes the queues below.
    Resource used = Resource.NONE;
    Resource reserved = Resource.NONE;
    Resource masters = Resource.NONE;

    int applications;

    private final Scale scale;
    private final Map<String, Resource> usedByUser = new HashMap<>();

    Queue(QueueConfig config, @Nullable Queue parent, Scale scale) {
        this.config = config;
        this.parent = parent;
        this.scale = scale;
        this.guarantee = config.shares().guarantee() * (parent == null ? 1 : parent.guarantee);
        this.maximum = config.shares().maximum() * (parent == null ? 1 : parent.maximum);
        this.contenders = new TreeSet<>(
                config.policy().order() == QueueConfig.Order.FAIR
                        ? Queue::byPriorityThenShare
                        : Queue::byPriorityThenAge);
        for (QueueConfig child : config.children()) {
            children.add(new Queue(child, this, scale));
        }
    }

    /** This queue and all those under it, parents first. */
    List<Queue> flatten() {
        List<Queue> all = new ArrayList<>();
        all.add(this);
        for (Queue child : children) {
            all.addAll(child.flatten());
        }
        return all;
    }

    /** Whatever a tenant's place in the order depends on may change only between this and {@link #line}. */
    void unline(Tenant tenant) {
        contenders.remove(tenant);
    }

    void line(Tenant tenant) {
        tenant.share = scale.share(tenant.used);
        if (!tenant.pending().isEmpty()) {
            contenders.add(tenant);
        }
    }

    /** The amounts of these three methods are negative when something is given back. */
    void addUsed(String user, Resource amount) {
        for (Queue queue = this; queue != null; queue = queue.parent) {
            queue.used = queue.used.plus(amount);
        }
        if (hasUserLimit() && usedByUser.merge(user, amount, Resource::plus).equals(Resource.NONE)) {
            usedByUser.remove(user);
        }
    }

    void addReserved(Resource amount) {
        for (Queue queue = this; queue != null; queue = queue.parent) {
            queue.reserved = queue.reserved.plus(amount);
        }
    }

    void addMasters(Resource amount) {
        for (Queue queue = this; queue != null; queue = queue.parent) {
            queue.masters = queue.masters.plus(amount);
        }
    }

    /** Its use as a multiple of its guarantee. Of sibling queues, the one with the least is served first. */
    double satisfaction() {
        double share = scale.share(used);
        return guarantee > 0 ? share / guarantee : Float.MAX_VALUE * (1 + share);
    }

    /**
     * The queue, this one or one above it, whose maximum keeps a container from being granted now; null if none does.
     * A queue that holds only masters may take one container of any size, since waiting would free nothing.
     *
     * @param isEntitled whether the asker has a reservation, and so need not leave room for those of others
     */
    @Nullable
    Queue limiting(Resource size, boolean isEntitled) {
        for (Queue queue = this; queue != null && queue.maximum < 1; queue = queue.parent) {
            Resource taken = isEntitled ? queue.used : queue.used.plus(queue.reserved);
            if (taken.memoryMegabytes() > queue.masters.memoryMegabytes()
                    && !scale.fitsShare(taken.plus(size), queue.maximum)) {
                return queue;
            }
        }
        return null;
    }

    /** As in Hadoop, a user who is within the limit may go over it by one container. */
    boolean isAtUserLimit(String user) {
        return hasUserLimit() && !scale.fits(usedByUser.getOrDefault(user, Resource.NONE), userLimit());
    }

    /** How much more a user could be granted here, if the cluster had the room. */
    Resource roomFor(String user) {
        Resource room = scale.cluster();
        for (Queue queue = this; queue != null && queue.maximum < 1; queue = queue.parent) {
            room = room.min(scale.part(queue.maximum).minus(queue.used));
        }
        return hasUserLimit() ? room.min(userLimit().minus(usedByUser.getOrDefault(user, Resource.NONE))) : room;
    }

    QueueReport report() {
        QueueReport.State stopped = flatten().stream().anyMatch(queue -> queue.applications > 0)
                ? QueueReport.State.DRAINING
                : QueueReport.State.STOPPED;
        return new QueueReport(
                config.path(),
                config.access().isRunning() ? QueueReport.State.RUNNING : stopped,
                new QueueReport.Shares(
                        (float) config.shares().guarantee(),
                        (float) config.shares().maximum(),
                        guarantee > 0 ? (float) satisfaction() : 0),
                !config.policy().isPreemptable(),
                children.stream().map(Queue::report).toList());
    }

    private boolean hasUserLimit() {
        return config.policy().userLimitFactor() >= 0;
    }

    private Resource userLimit() {
        return scale.part(Math.min(1, guarantee * config.policy().userLimitFactor()));
    }

    private static int byPriorityThenAge(Tenant first, Tenant second) {
        int byPriority = Integer.compare(second.priority, first.priority);
        return byPriority != 0 ? byPriority : Long.compare(first.sequence, second.sequence);
    }

    private static int byPriorityThenShare(Tenant first, Tenant second) {
        int byShare = first.priority == second.priority ? Double.compare(first.share, second.share) : 0;
        return byShare != 0 ? byShare : byPriorityThenAge(first, second);
    }
}
