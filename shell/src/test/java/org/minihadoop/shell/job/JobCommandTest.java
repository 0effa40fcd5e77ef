package org.minihadoop.shell.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.security.Identity;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.engine.driver.JobEngine;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.shell.Shell;
import org.minihadoop.testkit.TestCluster;

class JobCommandTest {
    private static TestCluster cluster;
    private static Shell shell;
    private static String finished;

    @BeforeAll
    static void runAJob() throws IOException {
        cluster = TestCluster.withNodes(1);
        shell = Shell.withConf(cluster.configurationDirectory());
        finished = run(Job.named("two\nlines")
                .map(Input.ranges(2, 2), Long.class, Long.class, (range, out) -> {
                    out.counter("mine", "seen").add(21);
                    System.out.println("a word from the task");
                })
                .write(Output.text("/finished")));
    }

    @AfterAll
    static void stop() throws IOException {
        cluster.close();
    }

    @Test
    void aFinishedJobIsListedOnlyWithAllAndKeepsItsCounters() {
        assertThat(shell.succeed("mapred job -list")).doesNotContain(finished);
        assertThat(shell.succeed("mapred job -list all")).contains(finished, "two\\nlines", "SUCCEEDED");
        assertThat(shell.succeed("mapred job -status", finished))
                .contains("Number of maps: 2\n", "Job state: SUCCEEDED\n", "\tmine\n\t\tseen=42\n");
        assertThat(shell.succeed("mapred job -counter", finished, "mine", "seen"))
                .isEqualTo("42\n");
        assertThat(shell.run("mapred job -kill", finished).exitCode()).isEqualTo(255);
    }

    @Test
    void itsHistoryNamesEachAttemptWhoseLogsCanBeRead() {
        String attempt = finished.replace("job", "attempt") + "_m_000001_0";

        assertThat(shell.succeed("mapred job -history", finished))
                .contains("Status: SUCCEEDED")
                .doesNotContain(attempt);
        assertThat(shell.succeed("mapred job -history all", finished)).contains(attempt);
        assertThat(shell.succeed("mapred job -logs", finished, attempt)).contains("a word from the task");
    }

    @Test
    void aWrongIdOrFileIsNamed() throws IOException {
        cluster.fileSystem().write(FsPath.parse("/poem"), "not a history".getBytes(UTF_8));

        assertThat(shell.run("mapred job -status job_1_0009").output()).isEqualTo("Could not find job job_1_0009\n");
        assertThat(shell.run("mapred job -status application_1_0009").errors()).contains("is not a job id");
        assertThat(shell.run("mapred job -history /poem").errors()).contains("is not the history file");
    }

    @Test
    void aJobWhoseApplicationIsKilledIsShownAsKilledAndItsSubmitterClearsUp() throws IOException {
        JobPlan endless = Job.named("endless")
                .map(
                        Input.ranges(1, 1),
                        Long.class,
                        Long.class,
                        (range, out) -> new Semaphore(0).acquireUninterruptibly())
                .write(Output.text("/endless/out"));
        CompletableFuture<String> job = Futures.supply(work -> Threads.start("submitter", work), () -> run(endless));
        cluster.await("the job to run", () -> shell.succeed("mapred job -list").contains("RUNNING"));
        String id = shell.succeed("mapred job -list")
                .lines()
                .toList()
                .get(2)
                .strip()
                .replaceFirst("\t.*", "");

        shell.succeed("yarn application -kill", JobId.parse(id).application());

        assertThatThrownBy(() -> Futures.await(job)).hasMessageContaining("was killed");
        assertThat(shell.succeed("mapred job -status", id)).contains("Job state: KILLED\n");
        assertThat(cluster.fileSystem().list(FsPath.parse("/endless"))).isEmpty();
    }

    private static String run(JobPlan plan) throws IOException {
        PrintStream unseen = new PrintStream(OutputStream.nullOutputStream());
        try (JobEngine engine = new JobEngine(cluster.settings(), Identity.current(), unseen)) {
            return engine.run(plan).jobId();
        }
    }
}
