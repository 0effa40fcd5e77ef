package org.minihadoop.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.Project;

class UserJarTest {
    @Test
    void theManualsWordCountCompilesAndRunsInWorkers(@TempDir Path local) throws IOException {
        String manual = Files.readString(Project.root().resolve("docs/writing-jobs.md"));
        Path source = Files.writeString(local.resolve("WordCount.java"), manual.split("```(java)?", -1)[1]);
        Path classes = local.resolve("classes");
        Path jar = local.resolve("wordcount.jar");
        run(
                "javac",
                "-cp",
                Project.root().resolve("shell/target/lib/mapreduce-api.jar").toString(),
                "-d",
                classes.toString(),
                source.toString());
        run("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
        Cluster cluster = SharedClusters.ours();
        cluster.run(
                "hdfs",
                "dfs",
                "-put",
                Files.writeString(local.resolve("text"), "to be or not to be").toString(),
                "/own-jar-text");

        cluster.run(
                "hadoop",
                "jar",
                jar.toString(),
                "WordCount",
                "-D",
                "mapreduce.job.ubertask.enable=false",
                "/own-jar-text",
                "/own-jar-counts");

        assertThat(cluster.run("hdfs", "dfs", "-cat", "/own-jar-counts/part-*").output())
                .isEqualTo("be\t2\nnot\t1\nor\t1\nto\t2\n");
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
