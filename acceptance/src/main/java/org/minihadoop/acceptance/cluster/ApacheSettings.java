package org.minihadoop.acceptance.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/** The settings of an Apache cluster on one machine, tuned, with every port that can be on loopback and none fixed. */
final class ApacheSettings {
    static final String NAMENODE_WEB = "dfs.namenode.http-address";
    static final String RESOURCEMANAGER_WEB = "yarn.resourcemanager.webapp.address";

    private static final List<String> MASTER_ADDRESSES = List.of(
            "dfs.namenode.rpc-address",
            NAMENODE_WEB,
            RESOURCEMANAGER_WEB,
            "yarn.resourcemanager.address",
            "yarn.resourcemanager.scheduler.address",
            "yarn.resourcemanager.resource-tracker.address",
            "yarn.resourcemanager.admin.address");
    private static final List<String> NODE_ADDRESSES = List.of(
            "dfs.datanode.address",
            "dfs.datanode.http.address",
            "dfs.datanode.ipc.address",
            "yarn.nodemanager.address",
            "yarn.nodemanager.localizer.address",
            "yarn.nodemanager.webapp.address");

    private ApacheSettings() {}

    static Map<String, String> forCluster(Path directory) throws IOException {
        Map<String, String> settings = masterAddresses();
        NODE_ADDRESSES.forEach(key -> settings.put(key, "localhost:0"));
        String classPath = directory.resolve("conf") + "," + StockHadoop.libraries();
        settings.put("fs.defaultFS", "hdfs://" + settings.get("dfs.namenode.rpc-address"));
        settings.put("hadoop.tmp.dir", directory.resolve("data").toString());
        settings.put("dfs.datanode.hostname", "localhost");
        settings.put("yarn.resourcemanager.hostname", "localhost");
        settings.put("yarn.nodemanager.hostname", "localhost");
        settings.put("yarn.nodemanager.bind-host", "127.0.0.1");
        settings.put("yarn.nodemanager.aux-services", "mapreduce_shuffle");
        settings.put("yarn.nodemanager.vmem-check-enabled", "false");
        settings.put("yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage", "99");
        settings.put("yarn.scheduler.capacity.root.queues", "default");
        settings.put("yarn.scheduler.capacity.root.default.capacity", "100");
        settings.put("yarn.scheduler.capacity.maximum-am-resource-percent", "0.5");
        settings.put("yarn.application.classpath", classPath);
        settings.put("mapreduce.application.classpath", classPath);
        settings.put("mapreduce.framework.name", "yarn");
        settings.put("mapreduce.shuffle.port", "0");
        settings.putAll(tuning());
        return settings;
    }

    /** Each daemon and client reads only some of these files, so all of them get every setting. */
    static void write(Path directory, Map<String, String> settings) throws IOException {
        Configuration configuration = new Configuration(false);
        settings.forEach(configuration::set);
        Files.createDirectories(directory);
        for (String name : List.of("core-site", "hdfs-site", "yarn-site", "mapred-site", "capacity-scheduler")) {
            try (OutputStream out = Files.newOutputStream(directory.resolve(name + ".xml"))) {
                configuration.writeXml(out);
            }
        }
    }

    private static Map<String, String> masterAddresses() throws IOException {
        Map<String, String> addresses = new TreeMap<>();
        List<ServerSocket> held = new ArrayList<>();
        for (String key : MASTER_ADDRESSES) {
            ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
            held.add(socket);
            addresses.put(key, "127.0.0.1:" + socket.getLocalPort());
        }
        for (ServerSocket socket : held) {
            socket.close();
        }
        return addresses;
    }

    private static Map<String, String> tuning() throws IOException {
        Properties properties = new Properties();
        try (InputStream in = ApacheSettings.class.getResourceAsStream("/hadoop-tuned.properties")) {
            properties.load(Objects.requireNonNull(in));
        }
        Map<String, String> tuning = new TreeMap<>();
        properties.stringPropertyNames().forEach(key -> tuning.put(key, properties.getProperty(key)));
        return tuning;
    }
}
