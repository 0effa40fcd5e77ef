package org.minihadoop.yarn.resourcemanager.applications;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.nodes.NodeRegistry;
import org.minihadoop.yarn.resourcemanager.nodes.NodesConfig;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;
import org.minihadoop.yarn.resourcemanager.scheduler.Eviction;
import org.minihadoop.yarn.resourcemanager.scheduler.Scheduler;
import org.minihadoop.yarn.resourcemanager.scheduler.SchedulerConfig;

/**
 * All of the ResourceManager's decisions, confined to one thread. After each call on it the owner calls {@link
 * #settle}, and only then lets the caller have the answer: nobody hears of a change before it is on disk.
 */
public final class ApplicationsManager {
    /** The settings of everything in it. */
    public record Config(
            ApplicationsConfig applications, NodesConfig nodes, SchedulerConfig scheduler, QueuePlan queues) {
        public static Config from(Settings settings, QueuePlan queues) {
            return new Config(
                    ApplicationsConfig.from(settings),
                    NodesConfig.from(settings),
                    SchedulerConfig.from(settings),
                    queues);
        }
    }

    private final Parts parts;
    private final Containers containers;
    private final Lifecycle lifecycle;
    private final Reports reports;
    private final ClientCalls clients;
    private final MasterCalls masters;
    private final NodeCalls nodes;
    /** Present while the nodes that ran applications before a restart may still be on their way back. */
    private OptionalLong nodesDueByNanos = OptionalLong.empty();

    public ApplicationsManager(
            Config config, ApplicationStore.Inheritance inheritance, YarnTokens tokens, Clock clock) {
        long epoch = inheritance.epoch();
        Scheduler scheduler = new Scheduler(config.scheduler(), config.queues(), clock, epoch);
        NodeRegistry registry = new NodeRegistry(config.nodes(), scheduler, clock, epoch << Integer.SIZE);
        this.parts = new Parts(
                config.applications(),
                new ApplicationTable(config.applications().endedKept()),
                scheduler,
                registry,
                tokens,
                clock);
        this.containers = new Containers(parts, epoch);
        this.lifecycle = new Lifecycle(parts, containers);
        this.reports = new Reports(parts);
        this.clients = new ClientCalls(parts, lifecycle, reports, inheritance.clusterTimestamp());
        this.masters = new MasterCalls(parts, containers, lifecycle);
        this.nodes = new NodeCalls(parts, containers, lifecycle);
        inherit(inheritance.applications());
    }

    public Reports reports() {
        return reports;
    }

    public ClientCalls clients() {
        return clients;
    }

    public MasterCalls masters() {
        return masters;
    }

    public NodeCalls nodes() {
        return nodes;
    }

    /** Grants what can be granted, stores what has changed, and then answers the calls that were being held back. */
    public void settle(ApplicationStore store) throws IOException {
        for (Grant grant : parts.scheduler().schedule()) {
            lifecycle.onGranted(grant);
        }
        parts.table().writeTo(store, parts.clock().millis());
        parts.nodes().deliverOrders();
        for (Application application : parts.table().takeTouched()) {
            masters.deliver(application);
            reports.deliver(application);
        }
    }

    /** Lets time pass; call it a few times a second. */
    public void tick() {
        nodes.tick();
        if (nodesDueByNanos.isPresent() && parts.clock().nanos() - nodesDueByNanos.getAsLong() >= 0) {
            nodesDueByNanos = OptionalLong.empty();
            parts.scheduler().setAwaitsNodes(false);
        }
        for (Eviction eviction : parts.scheduler().tick()) {
            takeAway(ContainerStatus.ended(eviction.id(), ExitStatus.PREEMPTED, eviction.reason()));
        }
        for (ContainerId id : containers.expired()) {
            takeAway(Lifecycle.aborted(id, "It was granted and never started."));
        }
        for (Application application : parts.table().allLive()) {
            if (nodesDueByNanos.isEmpty() && !application.hasEnded()) {
                nodes.abortUnaccountedFor(application);
            }
            if (parts.table().live(application.id) != null) {
                lifecycle.expireSilentMaster(application);
            }
            parts.table().touch(application);
        }
    }

    private void takeAway(ContainerStatus status) {
        Application application = parts.table().live(status.id().application());
        if (application != null && application.containers.containsKey(status.id())) {
            lifecycle.stopContainer(application, status);
        }
    }

    private void inherit(List<SavedApplication> saved) {
        List<SavedApplication> ended = new ArrayList<>();
        for (SavedApplication application : saved) {
            if (application.unfinished().isEmpty()) {
                ended.add(application);
            }
        }
        ended.sort(Comparator.comparingLong(
                application -> application.report().lifetime().finishMillis()));
        ended.forEach(parts.table()::retire);
        for (SavedApplication application : saved) {
            if (application.unfinished().isPresent()) {
                resume(Application.restore(application, application.unfinished().get()));
            }
        }
    }

    private void resume(Application application) {
        try {
            parts.scheduler().queuePlan().leaf(application.description.queue());
        } catch (ClusterException queueIsGone) {
            application.end(
                    Outcome.failed(
                            "Its queue was removed while the ResourceManager was down. " + queueIsGone.getMessage()),
                    parts.clock().millis());
            parts.table().save(application);
            parts.table().retire(application.save(parts.clock().millis()));
            return;
        }
        lifecycle.admit(application);
        nodesDueByNanos =
                OptionalLong.of(parts.clock().nanos() + parts.nodes().expiry().toNanos());
        parts.scheduler().setAwaitsNodes(true);
    }
}
