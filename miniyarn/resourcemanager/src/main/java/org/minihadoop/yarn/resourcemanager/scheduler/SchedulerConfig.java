package org.minihadoop.yarn.resourcemanager.scheduler;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.Resource;

/**
 * The scheduler's settings, other than its queues.
 *
 * @param stepMegabytes every container's memory is rounded up to a multiple of this
 * @param largest the largest container, if a node is that large
 * @param localityWait how long a request holds out for its hosts, and then as long again for its racks
 * @param preemptionGrace the time from warning a master to taking its container; empty if nothing is preempted
 */
public record SchedulerConfig(
        int stepMegabytes, Resource largest, Duration localityWait, Optional<Duration> preemptionGrace) {
    static final String LARGEST_MEMORY_KEY = "yarn.scheduler.maximum-allocation-mb";
    static final String LARGEST_CORES_KEY = "yarn.scheduler.maximum-allocation-vcores";

    public static SchedulerConfig from(Settings settings) {
        int step = settings.positiveInteger("yarn.scheduler.minimum-allocation-mb", 128);
        Duration grace = settings.duration(
                "yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill",
                TimeUnit.MILLISECONDS,
                Duration.ofSeconds(15));
        return new SchedulerConfig(
                step,
                new Resource(
                        settings.integer(LARGEST_MEMORY_KEY, 1 << 20, step, Integer.MAX_VALUE),
                        settings.positiveInteger(LARGEST_CORES_KEY, 1024)),
                settings.duration("minihadoop.scheduler.locality-wait", TimeUnit.MILLISECONDS, Duration.ofMillis(250)),
                settings.bool("yarn.resourcemanager.scheduler.monitor.enable", true)
                        ? Optional.of(grace)
                        : Optional.empty());
    }
}
