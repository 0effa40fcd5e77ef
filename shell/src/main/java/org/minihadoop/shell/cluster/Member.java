package org.minihadoop.shell.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.daemon.DaemonKind;
import org.minihadoop.yarn.nodemanager.host.Host;

/** One daemon of a cluster. {@code node} counts from 1, and is 1 for a daemon of which there is only one. */
record Member(DaemonKind kind, int node) {
    private static final String MEMORY_KEY = "yarn.nodemanager.resource.memory-mb";
    private static final double SHARE_FOR_CONTAINERS = 0.75;
    private static final long LEAST_NODE_MEGABYTES = 1024;

    static boolean isPerNode(DaemonKind kind) {
        return kind == DaemonKind.DATANODE || kind == DaemonKind.NODEMANAGER;
    }

    static List<Member> all(int nodes) {
        List<Member> members = new ArrayList<>();
        for (DaemonKind kind : DaemonKind.values()) {
            for (int node = 1; node <= (isPerNode(kind) ? nodes : 1); node++) {
                members.add(new Member(kind, node));
            }
        }
        return members;
    }

    String name() {
        return isPerNode(kind) ? kind.commandName() + "-" + node : kind.commandName();
    }

    /** The daemon that must take this one in before it is ready; itself, for a master. */
    Member master() {
        return switch (kind) {
            case NAMENODE, RESOURCEMANAGER, HISTORYSERVER -> this;
            case DATANODE, SECONDARYNAMENODE -> new Member(DaemonKind.NAMENODE, 1);
            case NODEMANAGER -> new Member(DaemonKind.RESOURCEMANAGER, 1);
        };
    }

    /** Whether a job can run without it. */
    boolean isAuxiliary() {
        return kind == DaemonKind.SECONDARYNAMENODE || kind == DaemonKind.HISTORYSERVER;
    }

    Optional<String> address(Settings settings) {
        return ClusterPort.of(kind).stream().findFirst().map(port -> port.valueForNode(settings, node));
    }

    /** What sets a node apart from the others on this machine: its ports, directories and share of memory. */
    Map<String, String> ownSettings(Settings settings) throws IOException {
        Map<String, String> own = new TreeMap<>();
        if (isPerNode(kind)) {
            for (ClusterPort port : ClusterPort.of(kind)) {
                own.put(port.key(), port.valueForNode(settings, node));
            }
        }
        if (kind == DaemonKind.DATANODE) {
            own.put("dfs.datanode.data.dir", join(directories(settings)));
        }
        if (kind == DaemonKind.NODEMANAGER) {
            own.put("yarn.nodemanager.local-dirs", join(directories(settings)));
            own.put(
                    "yarn.nodemanager.log-dirs",
                    join(under(settings, "yarn.nodemanager.log-dirs", "${minihadoop.cluster.dir}/logs")));
            if (settings.optional(MEMORY_KEY).isEmpty()) {
                own.put(MEMORY_KEY, Long.toString(memoryShare(ClusterPlan.nodeCount(settings))));
            }
        }
        return own;
    }

    /** Where a DataNode keeps its blocks, or a NodeManager runs its containers. */
    List<Path> directories(Settings settings) {
        String key = kind == DaemonKind.DATANODE ? "dfs.datanode.data.dir" : "yarn.nodemanager.local-dirs";
        return under(settings, key, "${hadoop.tmp.dir}");
    }

    private List<Path> under(Settings settings, String key, String fallback) {
        return settings.paths(key, fallback).stream()
                .map(parent -> parent.resolve(name()))
                .toList();
    }

    private static String join(List<Path> paths) {
        return String.join(",", paths.stream().map(Path::toString).toList());
    }

    private static long memoryShare(int nodes) throws IOException {
        long bytes = Host.local().memoryBytes();
        return Math.max(LEAST_NODE_MEGABYTES, (long) ((bytes >> 20) * SHARE_FOR_CONTAINERS / nodes));
    }
}
