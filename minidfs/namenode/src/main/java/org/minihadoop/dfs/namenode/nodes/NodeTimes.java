package org.minihadoop.dfs.namenode.nodes;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.minihadoop.common.settings.Settings;

/** How long a silent DataNode is still chosen for new replicas, and how long its replicas still count. */
public record NodeTimes(Duration heartbeat, Duration staleAfter, Duration deadAfter) {
    private static final Duration LONGEST_TICK = Duration.ofMillis(500);

    public static NodeTimes from(Settings settings) {
        Duration heartbeat = settings.positiveDuration("dfs.heartbeat.interval", SECONDS, Duration.ofSeconds(3));
        Duration recheck =
                settings.duration("dfs.namenode.heartbeat.recheck-interval", MILLISECONDS, Duration.ofSeconds(15));
        return new NodeTimes(
                heartbeat,
                settings.positiveDuration(
                        "dfs.namenode.stale.datanode.interval", MILLISECONDS, heartbeat.multipliedBy(3)),
                recheck.multipliedBy(2).plus(heartbeat.multipliedBy(10)));
    }

    /** How often deadlines are looked at. */
    public Duration tick() {
        return Collections.min(List.of(heartbeat.dividedBy(2), LONGEST_TICK));
    }
}
