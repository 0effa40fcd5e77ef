package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.minihadoop.acceptance.cluster.ApacheCluster;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;

/** A system under measurement: ours on its defaults, or Apache Hadoop tuned. */
enum Contender {
    MINIHADOOP,
    HADOOP;

    static final int NODES = 3;

    Cluster start(Path directory) throws IOException {
        return switch (this) {
            case MINIHADOOP -> MiniHadoopCluster.start(directory, NODES, Map.of());
            case HADOOP -> ApacheCluster.start(directory, NODES, Map.of());
        };
    }
}
