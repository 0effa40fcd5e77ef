package org.minihadoop.acceptance.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.HdfsConfiguration;

/** A running cluster of either system, one process to a daemon. Closing it stops them and keeps its directory. */
public interface Cluster extends Closeable {
    /** Holds {@code conf}, {@code logs} and the data. */
    Path directory();

    /** The commands that come with this system. */
    Tools tools();

    /** The daemons that are running, by names such as {@code namenode} and {@code datanode-1}. */
    Map<String, ProcessHandle> daemons() throws IOException;

    /** What a client needs as {@code HADOOP_CONF_DIR}. */
    default Path configurationDirectory() {
        return directory().resolve("conf");
    }

    default Command command(Tools tools, String... words) {
        return tools.command(configurationDirectory(), List.of(words));
    }

    /** Runs one of the system's own commands, which must succeed. */
    default Outcome run(String... words) throws IOException {
        return command(tools(), words).succeed();
    }

    /** The settings of a stock client in this JVM. */
    default Configuration stockConfiguration() {
        Configuration configuration = new HdfsConfiguration();
        for (String name : List.of("core", "hdfs", "yarn", "mapred")) {
            Path file = configurationDirectory().resolve(name + "-site.xml");
            if (Files.exists(file)) {
                configuration.addResource(new org.apache.hadoop.fs.Path(file.toUri()));
            }
        }
        return configuration;
    }

    /** A stock client of the caller's own, to be closed. */
    default FileSystem stockFileSystem() throws IOException {
        return FileSystem.newInstance(stockConfiguration());
    }
}
