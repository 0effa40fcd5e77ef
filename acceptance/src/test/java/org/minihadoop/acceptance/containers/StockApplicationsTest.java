package org.minihadoop.acceptance.containers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.DistributedShell;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.Outcome;
import org.minihadoop.acceptance.cluster.PartFiles;
import org.minihadoop.acceptance.cluster.StockHadoop;
import org.minihadoop.acceptance.cluster.Tools;

/** Hadoop's own applications, with their own masters, on our cluster. */
@Timeout(180)
class StockApplicationsTest {
    @TempDir
    static Path directory;

    private static MiniHadoopCluster cluster;

    @BeforeAll
    static void start() throws IOException {
        String classPath = "$HADOOP_CONF_DIR," + StockHadoop.libraries();
        cluster = MiniHadoopCluster.start(
                directory.resolve("cluster"),
                2,
                Map.of(
                        "yarn.application.classpath", classPath,
                        "mapreduce.application.classpath", classPath,
                        "yarn.nodemanager.resource.memory-mb", "3072"));
    }

    @AfterAll
    static void stop() throws IOException {
        cluster.close();
    }

    @Test
    void theDistributedShellRunsItsContainersAndTheirLogsAreCollected() throws IOException {
        Outcome shell = DistributedShell.on(cluster, 3, 128, "echo ran in $CONTAINER_ID")
                .succeed();

        String application = find("application_\\d+_\\d+", shell.errors());
        await().untilAsserted(() -> assertThat(
                        cluster.run("yarn", "logs", "-applicationId", application, "-log_files", "stdout")
                                .output())
                .doesNotContain("LogAggregationType: LOCAL")
                .containsPattern("(?s)(ran in container_.*){3}"));
    }

    @Test
    void wordCountRunsThroughOurShuffleAndItsSuccessIsRemembered() throws Exception {
        try (FileSystem files = cluster.stockFileSystem()) {
            write(files, "/words/one", "to be or not");
            write(files, "/words/two", "to be");

            Outcome job = cluster.command(
                            Tools.STOCK,
                            "mapred",
                            "example",
                            "wordcount",
                            "-D",
                            "mapreduce.job.reduces=2",
                            "/words",
                            "/counts")
                    .succeed();

            assertThat(PartFiles.text(files, "/counts").lines())
                    .containsExactlyInAnyOrder("be\t2", "not\t1", "or\t1", "to\t2");
            assertThat(job.errors()).contains("Shuffled Maps =4", "Failed Shuffles=0");
            assertThat(statusFromHistory(job).getState()).isEqualTo(JobStatus.State.SUCCEEDED);
        }
    }

    @Test
    void aJobThatFailedIsStillAFailureOnceItsMasterHasGone() throws Exception {
        try (FileSystem files = cluster.stockFileSystem()) {
            write(files, "/damaged/text.gz", "not gzip");
        }

        Outcome job = cluster.command(
                        Tools.STOCK,
                        "mapred",
                        "example",
                        "wordcount",
                        "-D",
                        "mapreduce.job.ubertask.enable=true",
                        "/damaged",
                        "/nothing")
                .run();

        assertThat(job.exitCode()).isOne();
        JobStatus status = statusFromHistory(job);
        assertThat(status.getState()).isEqualTo(JobStatus.State.FAILED);
        assertThat(status.getFailureInfo()).contains("Task failed");
    }

    /** A new client finds the application finished, and so never turns to its master. */
    private static JobStatus statusFromHistory(Outcome job) throws IOException, InterruptedException {
        Configuration configuration = cluster.stockConfiguration();
        configuration.setInt("yarn.app.mapreduce.client.job.max-retries", 0);
        org.apache.hadoop.mapreduce.Cluster client = new org.apache.hadoop.mapreduce.Cluster(configuration);
        try {
            return client.getJob(JobID.forName(find("job_\\d+_\\d+", job.errors())))
                    .getStatus();
        } finally {
            client.close();
        }
    }

    private static String find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private static void write(FileSystem files, String name, String text) throws IOException {
        try (OutputStream out = files.create(new org.apache.hadoop.fs.Path(name))) {
            out.write(text.getBytes(UTF_8));
        }
    }
}
