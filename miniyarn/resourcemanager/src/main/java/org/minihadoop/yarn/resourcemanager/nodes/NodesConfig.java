package org.minihadoop.yarn.resourcemanager.nodes;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.settings.Settings;

/**
 * How long nodes are waited for.
 *
 * @param expiry the silence after which a node is lost
 * @param drainSeconds how long a drained node may take over its work, unless the command says; negative for no limit
 */
public record NodesConfig(Duration expiry, int drainSeconds) {
    public static final String INCLUDE_KEY = "yarn.resourcemanager.nodes.include-path";
    public static final String EXCLUDE_KEY = "yarn.resourcemanager.nodes.exclude-path";

    public static NodesConfig from(Settings settings) {
        return new NodesConfig(
                settings.positiveDuration(
                        "yarn.nm.liveness-monitor.expiry-interval-ms", TimeUnit.MILLISECONDS, Duration.ofSeconds(12)),
                settings.integer(
                        "yarn.resourcemanager.nodemanager-graceful-decommission-timeout-secs",
                        3600,
                        -1,
                        Integer.MAX_VALUE));
    }
}
