package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.resourcemanager.ManualClock;
import org.minihadoop.yarn.resourcemanager.QueueSettings;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;

/** A scheduler with a clock to move, and its own record of what is running. */
final class Rig {
    static final int GIGABYTE = 1024;

    final ManualClock clock = new ManualClock();
    final Scheduler scheduler;
    /** Oldest first. */
    final List<Grant> running = new ArrayList<>();

    final List<Grant> evicted = new ArrayList<>();
    private int applications;

    Rig(String... settingLines) {
        Settings settings = QueueSettings.of(settingLines);
        this.scheduler = new Scheduler(SchedulerConfig.from(settings), QueuePlan.from(settings), clock, 0);
    }

    static Resource gigabytes(int count) {
        return new Resource((long) count * GIGABYTE, 1);
    }

    static ResourceRequest row(String place, Resource size, int count) {
        return new ResourceRequest(1, 0, place, size, count, true);
    }

    NodeId node(String host, int gigabytes) {
        return node(host, "/rack", new Resource((long) gigabytes * GIGABYTE, 8));
    }

    NodeId node(String host, String rack, Resource capacity) {
        NodeId id = new NodeId(host, 1);
        scheduler.addNode(id, rack, capacity);
        return id;
    }

    ApplicationId application() {
        return application("default", "ann", 0);
    }

    ApplicationId application(String queue) {
        return application(queue, "ann", 0);
    }

    ApplicationId application(String queue, String user, int priority) {
        ApplicationId id = new ApplicationId(1, ++applications);
        scheduler.add(new Admission(
                new AttemptId(id, 1),
                user,
                scheduler.queuePlan().find(queue).orElseThrow().path(),
                priority));
        return id;
    }

    void ask(ApplicationId id, Resource size, int count) {
        scheduler.ask(id, List.of(row(ResourceRequest.ANYWHERE, size, count)));
    }

    List<Grant> schedule() {
        List<Grant> grants = scheduler.schedule();
        running.addAll(grants);
        return grants;
    }

    void release(Grant grant) {
        running.remove(grant);
        scheduler.release(grant.id());
    }

    void finish(ApplicationId id) {
        held(id).forEach(this::release);
        scheduler.remove(id);
    }

    /** Lets time pass, a tick at a time, carrying out evictions. */
    void pass(Duration duration) {
        for (long ticks = duration.toMillis() / 200; ticks > 0; ticks--) {
            clock.advance(Duration.ofMillis(200));
            for (Eviction eviction : scheduler.tick()) {
                Grant victim = running.stream()
                        .filter(grant -> grant.id().equals(eviction.id()))
                        .findAny()
                        .orElseThrow();
                evicted.add(victim);
                release(victim);
                if (victim.isMaster()) {
                    scheduler.dropAsks(victim.id().application());
                }
            }
            schedule();
        }
    }

    List<Grant> held(ApplicationId id) {
        return running.stream()
                .filter(grant -> grant.id().application().equals(id))
                .toList();
    }

    List<String> hosts(ApplicationId id) {
        return held(id).stream().map(grant -> grant.node().host()).toList();
    }
}
