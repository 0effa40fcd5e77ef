package org.minihadoop.acceptance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.fs.FileUtil;
import org.minihadoop.acceptance.cluster.ApacheCluster;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.StockHadoop;

/**
 * One three-node cluster of each system, started at first use and stopped when the JVM ends. A test keeps to a DFS folder
 * of its own, and starts a cluster of its own if it kills daemons.
 */
public final class SharedClusters {
    private static final int NODES = 3;

    private static MiniHadoopCluster ours;
    private static ApacheCluster apache;

    private SharedClusters() {}

    public static synchronized MiniHadoopCluster ours() throws IOException {
        if (ours == null) {
            ours = stoppedAtExit(MiniHadoopCluster.start(newDirectory(), NODES, Map.of()));
        }
        return ours;
    }

    public static synchronized ApacheCluster apache() throws IOException {
        if (apache == null) {
            String masterOptions = "-Xmx1g " + String.join(" ", StockHadoop.QUICK_START);
            apache = stoppedAtExit(ApacheCluster.start(
                    newDirectory(), NODES, Map.of("yarn.app.mapreduce.am.command-opts", masterOptions)));
        }
        return apache;
    }

    private static Path newDirectory() throws IOException {
        return Files.createTempDirectory("cluster");
    }

    private static <C extends Cluster> C stoppedAtExit(C cluster) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                cluster.close();
                FileUtil.fullyDelete(cluster.directory().toFile());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        return cluster;
    }
}
