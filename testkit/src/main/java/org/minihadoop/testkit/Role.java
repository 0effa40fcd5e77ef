package org.minihadoop.testkit;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.datanode.DataNode;
import org.minihadoop.dfs.namenode.NameNode;
import org.minihadoop.yarn.nodemanager.NodeManager;
import org.minihadoop.yarn.protocol.YarnProtocols.Port;
import org.minihadoop.yarn.resourcemanager.ResourceManager;

/** The kinds of daemon in a test cluster: how each starts, and which settings hold its ports and directories. */
enum Role {
    NAMENODE,
    RESOURCEMANAGER,
    DATANODE,
    NODEMANAGER;

    private static final String ANY_PORT = "127.0.0.1:0";

    /** A daemon, and the ports that it got, as the settings that would give it the same ones again. */
    record Started(Daemon daemon, Map<String, String> addresses) {}

    static Role of(String daemonName) {
        return valueOf(daemonName.replaceFirst("-\\d+$", "").toUpperCase(Locale.ROOT));
    }

    /** Whether every other daemon and client must be told its addresses. */
    boolean isMaster() {
        return this == NAMENODE || this == RESOURCEMANAGER;
    }

    Map<String, String> anyPorts() {
        return switch (this) {
            case NAMENODE -> Map.of("fs.defaultFS", "hdfs://" + ANY_PORT, "dfs.namenode.http-address", ANY_PORT);
            case RESOURCEMANAGER -> {
                Map<String, String> ports = new HashMap<>();
                for (Port port : Port.values()) {
                    ports.put(port.key(), ANY_PORT);
                }
                yield ports;
            }
            case DATANODE ->
                Map.of(
                        "dfs.datanode.address",
                        ANY_PORT,
                        "dfs.datanode.ipc.address",
                        ANY_PORT,
                        "dfs.datanode.http.address",
                        ANY_PORT);
            case NODEMANAGER ->
                Map.of(
                        "yarn.nodemanager.address",
                        ANY_PORT,
                        "yarn.nodemanager.webapp.address",
                        ANY_PORT,
                        "mapreduce.shuffle.port",
                        "0");
        };
    }

    Map<String, String> directoriesUnder(Path own) {
        return switch (this) {
            case NAMENODE -> Map.of("dfs.namenode.name.dir", own.toString());
            case RESOURCEMANAGER -> Map.of();
            case DATANODE -> Map.of("dfs.datanode.data.dir", own.toString());
            case NODEMANAGER ->
                Map.of(
                        "yarn.nodemanager.local-dirs", own.resolve("local").toString(),
                        "yarn.nodemanager.log-dirs", own.resolve("logs").toString());
        };
    }

    Started start(Settings settings, DaemonContext context) throws IOException {
        return switch (this) {
            case NAMENODE -> started(NameNode.start(settings, context));
            case RESOURCEMANAGER -> started(ResourceManager.start(settings, context));
            case DATANODE -> started(DataNode.start(settings, context));
            case NODEMANAGER -> started(NodeManager.start(settings, context));
        };
    }

    private static Started started(NameNode daemon) {
        return new Started(
                daemon,
                Map.of(
                        "fs.defaultFS",
                        "hdfs://" + text(daemon.address()),
                        "dfs.namenode.http-address",
                        text(daemon.httpAddress())));
    }

    private static Started started(ResourceManager daemon) {
        Map<String, String> addresses = new HashMap<>();
        for (Port port : Port.values()) {
            addresses.put(port.key(), text(daemon.address(port)));
        }
        return new Started(daemon, addresses);
    }

    private static Started started(DataNode daemon) {
        return new Started(
                daemon,
                Map.of(
                        "dfs.datanode.address",
                        text(daemon.address()),
                        "dfs.datanode.ipc.address",
                        text(daemon.ipcAddress())));
    }

    private static Started started(NodeManager daemon) {
        return new Started(
                daemon,
                Map.of(
                        "yarn.nodemanager.address", text(daemon.address()),
                        "yarn.nodemanager.webapp.address", text(daemon.httpAddress()),
                        "mapreduce.shuffle.port",
                                Integer.toString(daemon.shuffleAddress().getPort())));
    }

    private static String text(InetSocketAddress address) {
        return Addresses.formatNumeric(address);
    }
}
