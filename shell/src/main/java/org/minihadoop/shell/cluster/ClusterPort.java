package org.minihadoop.shell.cluster;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.daemon.DaemonKind;

/** The settings that hold a port. Those of a node hold the first node's; each further node's is 100 higher. */
enum ClusterPort {
    NAMENODE(DaemonKind.NAMENODE, "fs.defaultFS", "hdfs://127.0.0.1:8020"),
    NAMENODE_WEB(DaemonKind.NAMENODE, "dfs.namenode.http-address", "127.0.0.1:9870"),
    DATANODE(DaemonKind.DATANODE, "dfs.datanode.address", "127.0.0.1:9866"),
    DATANODE_RPC(DaemonKind.DATANODE, "dfs.datanode.ipc.address", "127.0.0.1:9867"),
    DATANODE_WEB(DaemonKind.DATANODE, "dfs.datanode.http.address", "127.0.0.1:9864"),
    RESOURCEMANAGER(DaemonKind.RESOURCEMANAGER, "yarn.resourcemanager.address", "127.0.0.1:8032"),
    SCHEDULER(DaemonKind.RESOURCEMANAGER, "yarn.resourcemanager.scheduler.address", "127.0.0.1:8030"),
    TRACKER(DaemonKind.RESOURCEMANAGER, "yarn.resourcemanager.resource-tracker.address", "127.0.0.1:8031"),
    ADMIN(DaemonKind.RESOURCEMANAGER, "yarn.resourcemanager.admin.address", "127.0.0.1:8033"),
    RESOURCEMANAGER_WEB(DaemonKind.RESOURCEMANAGER, "yarn.resourcemanager.webapp.address", "127.0.0.1:8088"),
    NODEMANAGER(DaemonKind.NODEMANAGER, "yarn.nodemanager.address", "127.0.0.1:8041"),
    NODEMANAGER_WEB(DaemonKind.NODEMANAGER, "yarn.nodemanager.webapp.address", "127.0.0.1:8042"),
    SHUFFLE(DaemonKind.NODEMANAGER, "mapreduce.shuffle.port", "13562"),
    HISTORY(DaemonKind.HISTORYSERVER, "mapreduce.jobhistory.address", "127.0.0.1:10020");

    static final int NODE_STRIDE = 100;

    private static final Pattern PORT = Pattern.compile("(?<=^|:)\\d{1,5}(?=/?$)");

    private final DaemonKind owner;
    private final String key;
    private final String defaultValue;

    ClusterPort(DaemonKind owner, String key, String defaultValue) {
        this.owner = owner;
        this.key = key;
        this.defaultValue = defaultValue;
    }

    static List<ClusterPort> of(DaemonKind kind) {
        return Stream.of(values()).filter(port -> port.owner == kind).toList();
    }

    DaemonKind owner() {
        return owner;
    }

    String key() {
        return key;
    }

    String value(Settings settings) {
        return settings.string(key, defaultValue);
    }

    /** 0 if the setting names none, or asks for any. */
    int number(Settings settings) {
        Matcher port = PORT.matcher(value(settings));
        return port.find() ? Integer.parseInt(port.group()) : 0;
    }

    String valueWithNumber(Settings settings, int number) {
        return PORT.matcher(value(settings)).replaceFirst(Integer.toString(number));
    }

    String valueForNode(Settings settings, int node) {
        int first = number(settings);
        return first == 0 ? value(settings) : valueWithNumber(settings, first + (node - 1) * NODE_STRIDE);
    }
}
