package org.minihadoop.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.PartFiles;
import org.minihadoop.acceptance.cluster.TeraCheck;

class KilledNodeInMidJobTest {
    @TempDir
    Path directory;

    /** The node's worker outlives it, and goes on making map output that nobody can fetch. */
    @Test
    void aSortIsRightThoughANodeManagerAndItsDataNodeAreKilledUnderIt() throws IOException, InterruptedException {
        try (MiniHadoopCluster cluster = MiniHadoopCluster.start(directory.resolve("cluster"), 3, Map.of());
                FileSystem files = cluster.stockFileSystem()) {
            cluster.run("mapred", "example", "teragen", "1000000", "/rows");
            Path log = directory.resolve("sort.log");
            Process sort = cluster.command(
                            cluster.tools(),
                            "mapred",
                            "example",
                            "terasort",
                            "-Dmapreduce.job.reduces=4",
                            "-Dmapreduce.input.fileinputformat.split.maxsize=1000000",
                            "/rows",
                            "/sorted")
                    .start(log);
            String node = await().pollInterval(Duration.ofMillis(10))
                    .atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .until(() -> nodeWithMapOutput(cluster), Optional::isPresent)
                    .orElseThrow();

            cluster.daemons().get("nodemanager-" + node).destroyForcibly();
            cluster.daemons().get("datanode-" + node).destroyForcibly();

            assertThat(sort.waitFor()).as(Files.readString(log)).isZero();
            cluster.run("mapred", "example", "teravalidate", "/sorted", "/report");
            assertThat(PartFiles.text(files, "/report")).isEqualTo(TeraCheck.expectedReport(files, "/rows"));
        }
    }

    private static Optional<String> nodeWithMapOutput(MiniHadoopCluster cluster) throws IOException {
        try (Stream<Path> files = Files.walk(cluster.directory())) {
            return files.filter(file -> file.endsWith("file.out.index"))
                    .map(file -> file.toString().replaceFirst(".*nodemanager-(\\d).*", "$1"))
                    .findFirst();
        }
    }
}
