package org.minihadoop.dfs.namenode.state;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.namenode.leases.LeaseLimits;
import org.minihadoop.dfs.namenode.nodes.NodeTimes;
import org.minihadoop.dfs.namenode.operations.Limits;

/**
 * The settings that decisions depend on.
 *
 * @param startupGrace how long after a start, or after the latest full report since, more DataNodes are expected
 * @param safeFraction the share of blocks that must be reported before safe mode ends
 */
public record StateConfig(
        NodeTimes nodeTimes,
        LeaseLimits leaseLimits,
        Limits limits,
        Duration startupGrace,
        double safeFraction,
        int copiesPerNode,
        int defaultReplication) {
    public static StateConfig from(Settings settings) {
        return new StateConfig(
                NodeTimes.from(settings),
                LeaseLimits.from(settings),
                Limits.from(settings),
                settings.duration("minihadoop.namenode.startup.grace", SECONDS, Duration.ofSeconds(10)),
                settings.decimal("dfs.namenode.safemode.threshold-pct", 0.999, 0, 1),
                settings.positiveInteger("dfs.namenode.replication.max-streams", 2),
                settings.positiveInteger("dfs.replication", 3));
    }
}
