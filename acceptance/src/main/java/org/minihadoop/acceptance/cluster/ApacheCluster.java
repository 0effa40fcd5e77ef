package org.minihadoop.acceptance.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;

/** A freshly formatted, tuned Apache Hadoop cluster. */
public final class ApacheCluster implements Cluster {
    private static final String SERVERS = "org.apache.hadoop.";
    private static final String NAMENODE = SERVERS + "hdfs.server.namenode.NameNode";
    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final Path directory;
    private final Map<String, ProcessHandle> daemons = new TreeMap<>();

    private ApacheCluster(Path directory) {
        this.directory = directory;
    }

    /** Returns when a job can run. */
    public static ApacheCluster start(Path directory, int nodes, Map<String, String> overrides) throws IOException {
        Map<String, String> settings = ApacheSettings.forCluster(directory);
        settings.putAll(overrides);
        ApacheCluster cluster = new ApacheCluster(directory);
        ApacheSettings.write(cluster.configurationDirectory(), settings);
        try {
            cluster.launchDaemons(nodes);
            String beans = settings.get(ApacheSettings.NAMENODE_WEB) + "/jmx?qry=Hadoop:service=NameNode,name=";
            cluster.await(beans + "FSNamesystemState", "\"NumLiveDataNodes\" : " + nodes + ",");
            cluster.await(beans + "NameNodeInfo", "\"Safemode\" : \"\"");
            cluster.await(
                    settings.get(ApacheSettings.RESOURCEMANAGER_WEB) + "/ws/v1/cluster/metrics",
                    "\"activeNodes\":" + nodes + ",");
            return cluster;
        } catch (IOException | RuntimeException e) {
            cluster.close();
            throw e;
        }
    }

    @Override
    public Path directory() {
        return directory;
    }

    @Override
    public Tools tools() {
        return Tools.STOCK;
    }

    @Override
    public Map<String, ProcessHandle> daemons() {
        return Map.copyOf(daemons);
    }

    @Override
    public void close() {
        for (ProcessHandle daemon : daemons.values()) {
            List<ProcessHandle> containers = daemon.descendants().toList();
            daemon.destroyForcibly();
            containers.forEach(ProcessHandle::destroyForcibly);
        }
        daemons.values().forEach(daemon -> daemon.onExit().join());
    }

    private void launchDaemons(int nodes) throws IOException {
        Files.createDirectories(directory.resolve("logs"));
        StockHadoop.java(configurationDirectory(), List.of(NAMENODE, "-format", "-force"))
                .succeed();
        launch("namenode", NAMENODE, Map.of());
        launch("resourcemanager", SERVERS + "yarn.server.resourcemanager.ResourceManager", Map.of());
        for (int node = 1; node <= nodes; node++) {
            launch(
                    "datanode-" + node,
                    SERVERS + "hdfs.server.datanode.DataNode",
                    Map.of("dfs.datanode.data.dir", "blocks"));
            launch(
                    "nodemanager-" + node,
                    SERVERS + "yarn.server.nodemanager.NodeManager",
                    Map.of("yarn.nodemanager.local-dirs", "local", "yarn.nodemanager.log-dirs", "logs"));
        }
    }

    private void launch(String name, String mainClass, Map<String, String> ownFolders) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(mainClass));
        ownFolders.forEach((key, folder) ->
                arguments.add("-D" + key + "=" + directory.resolve(name).resolve(folder)));
        Path log = directory.resolve("logs").resolve(name + ".log");
        daemons.put(
                name,
                StockHadoop.java(configurationDirectory(), arguments).start(log).toHandle());
    }

    private void await(String page, String expected) throws IOException {
        Instant deadline = Instant.now().plus(START_LIMIT);
        while (!fetch(page).contains(expected)) {
            if (Instant.now().isAfter(deadline) || !daemons.values().stream().allMatch(ProcessHandle::isAlive)) {
                throw new IOException("Apache Hadoop did not start; see " + directory.resolve("logs"));
            }
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
    }

    /** The page, or nothing while its server is still starting. */
    private static String fetch(String page) {
        try {
            URLConnection connection = URI.create("http://" + page).toURL().openConnection(Proxy.NO_PROXY);
            connection.setRequestProperty("Accept", "application/json");
            connection.setReadTimeout(10_000);
            try (InputStream in = connection.getInputStream()) {
                return new String(in.readAllBytes(), UTF_8);
            }
        } catch (IOException e) {
            return "";
        }
    }
}
