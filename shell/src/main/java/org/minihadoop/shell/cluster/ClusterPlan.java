package org.minihadoop.shell.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.minihadoop.common.settings.Settings;

/**
 * What a user asks of {@code cluster start}.
 *
 * @param nodes empty to keep the count of the last start
 */
record ClusterPlan(OptionalInt nodes, boolean freePorts, Map<String, String> overrides) {
    static final int MOST_NODES = 64;

    private static final String DIRECTORY_KEY = "minihadoop.cluster.dir";
    private static final String NODES_KEY = "minihadoop.cluster.nodes";
    private static final String REPLICATION_KEY = "dfs.replication";
    private static final int DEFAULT_NODES = 3;
    private static final int FULL_REPLICATION = 3;

    /** What stock clients need in order to work well with a small, quick cluster. */
    private static final Map<String, String> FOR_STOCK_CLIENTS = Map.of(
            "mapreduce.framework.name", "yarn",
            // Without it a write fails when one of three nodes is lost, for want of a fourth.
            "dfs.client.block.write.replace-datanode-on-failure.best-effort", "true",
            "mapreduce.client.progressmonitor.pollinterval", "100",
            "mapreduce.client.completion.pollinterval", "100",
            "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", "100",
            "yarn.client.application-client-protocol.poll-interval-ms", "20",
            "yarn.nodemanager.aux-services", "mapreduce_shuffle");

    static int nodeCount(Settings settings) {
        return settings.integer(NODES_KEY, DEFAULT_NODES, 1, MOST_NODES);
    }

    static boolean describesCluster(Settings settings) {
        return settings.asMap().containsKey(DIRECTORY_KEY);
    }

    ClusterPlan keepingPorts() {
        return new ClusterPlan(nodes, false, overrides);
    }

    /** The settings that must change for the stored ones to describe this cluster. Those that a user edited stay. */
    Map<String, String> changesTo(Settings stored, Path directory) throws IOException {
        Map<String, String> wanted = new TreeMap<>(FOR_STOCK_CLIENTS);
        // Through a variable, so that a cluster that is moved or copied uses the data that went with it.
        wanted.put(Settings.DATA_DIRECTORY_KEY, "${" + DIRECTORY_KEY + "}/data");
        for (ClusterPort port : ClusterPort.values()) {
            wanted.put(port.key(), port.value(stored));
        }
        wanted.keySet().removeAll(stored.asMap().keySet());

        int count = nodes.orElse(nodeCount(stored.with(overrides)));
        wanted.put(DIRECTORY_KEY, directory.toString());
        wanted.put(NODES_KEY, Integer.toString(count));
        String formerReplication = replicationFor(nodeCount(stored));
        if (stored.string(REPLICATION_KEY, formerReplication).equals(formerReplication)) {
            wanted.put(REPLICATION_KEY, replicationFor(count));
        }
        if (freePorts) {
            FreePorts free = new FreePorts(count);
            for (ClusterPort port : ClusterPort.values()) {
                wanted.put(port.key(), free.choose(port, stored));
            }
        }
        wanted.putAll(overrides);
        wanted.entrySet().removeAll(stored.asMap().entrySet());
        return wanted;
    }

    private static String replicationFor(int nodes) {
        return Integer.toString(Math.min(nodes, FULL_REPLICATION));
    }
}
