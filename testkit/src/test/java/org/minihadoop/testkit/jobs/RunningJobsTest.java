package org.minihadoop.testkit.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.jobs.Submitter.ON_WORKERS;
import static org.minihadoop.testkit.jobs.Submitter.jobCounter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.submission.JobLookup;
import org.minihadoop.testkit.TestCluster;

class RunningJobsTest {
    private static TestCluster cluster;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = TestCluster.withNodes(2);
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void theMasterRunsASmallJobItselfAndLeavesOnlyItsOutputAndHistory() throws IOException {
        cluster.fileSystem().write(FsPath.parse("/small/in"), "to be or not to be\n".getBytes(UTF_8));
        try (Submitter user = new Submitter(cluster, Map.of())) {
            user.run(Job.named("words")
                    .map(Input.lines("/small/in"), Text.class, Long.class, (line, out) -> {
                        for (Text word : line.words()) {
                            out.emit(word, 1L);
                        }
                    })
                    .reduce(Output.text("/small/out"), Reducer.sum()));

            assertThat(user.linesIn("/small/out")).containsExactly("be\t2", "not\t1", "or\t1", "to\t2");
            assertThat(user.namesIn("/small/out")).containsExactly("_SUCCESS", "part-r-00000");
            assertThat(user.namesIn("/small")).containsExactly("in", "out");
            assertThat(user.printed())
                    .contains(" map 100% reduce 100%\n", "completed successfully", "\t\tData-local map tasks=1\n")
                    .contains("\tMap-Reduce Framework\n\t\tMap input records=1\n\t\tMap output records=6\n");
            assertThat(workersOf(user.awaitJobId())).singleElement().asString().endsWith("_000001");
        }
    }

    @Test
    void aFewWorkersRunEveryTaskOfALargerJob() throws IOException {
        try (Submitter user = new Submitter(cluster, ON_WORKERS)) {
            JobResult result = user.run(Sums.job("/large/out", Sums.NOTHING, Sums.NOTHING));

            assertThat(user.linesIn("/large/out")).containsExactlyInAnyOrderElementsOf(Sums.expectedLines());
            assertThat(jobCounter(result, "TOTAL_LAUNCHED_MAPS")).isEqualTo(Sums.MAPS);
            assertThat(workersOf(user.awaitJobId())).hasSizeBetween(1, 2);
        }
    }

    @Test
    void anExistingOutputDirectoryIsRefusedBeforeAnythingRuns() throws IOException {
        cluster.fileSystem().mkdirs(FsPath.parse("/taken"));
        try (Submitter user = new Submitter(cluster, Map.of())) {
            assertThatThrownBy(() -> user.run(Sums.job("/taken", Sums.NOTHING, Sums.NOTHING)))
                    .hasMessageContaining("/taken already exists");
            assertThat(user.printed()).isEmpty();
        }
    }

    @Test
    void aContainerLargerThanAnyNodeIsRefusedByItsSetting() throws IOException {
        try (Submitter user = new Submitter(cluster, Map.of("mapreduce.reduce.memory.mb", "999999"))) {
            assertThatThrownBy(() -> user.run(Sums.job("/huge", Sums.NOTHING, Sums.NOTHING)))
                    .hasMessageContaining("mapreduce.reduce.memory.mb");
        }
    }

    @Test
    void aJobWhoseTaskAlwaysFailsShowsTheUsersExceptionAndLeavesNoOutput() throws IOException {
        try (Submitter user = new Submitter(cluster, Map.of("mapreduce.reduce.maxattempts", "2"))) {
            Sums.Hook failing = task -> Integer.parseInt(task == 1 ? "seven" : "7");

            assertThatThrownBy(() -> user.run(Sums.job("/failed/out", Sums.NOTHING, failing)))
                    .hasMessageContaining("failed: java.lang.NumberFormatException: For input string: \"seven\"")
                    .hasMessageContaining("at " + RunningJobsTest.class.getName())
                    .hasMessageContaining("failed 2 times")
                    .hasMessageNotContaining("WorkerLoop");
            assertThat(user.namesIn("/failed")).isEmpty();
        }
    }

    @Test
    void aRunningJobCanBeLookedAtAndKilledAndThenLeavesNoOutput(@TempDir Path directory) throws IOException {
        Tripwire wire = Tripwire.in(directory);
        try (Submitter user = new Submitter(cluster, Map.of());
                JobLookup jobs = lookup()) {
            CompletableFuture<JobResult> job =
                    user.start(Sums.job("/killed/out", Sums.NOTHING, task -> wire.hangIfFirst()));
            ProcessHandle master = wire.awaitCaught();
            JobId id = user.awaitJobId();
            cluster.await(
                    "its maps to show as done",
                    () -> jobs.find(id).orElseThrow().progress().maps() == 1);

            jobs.kill(id);

            assertThatThrownBy(() -> Futures.await(job)).hasMessageContaining(id + " was killed");
            assertThat(jobs.find(id).orElseThrow().outcome()).contains(Outcome.KILLED);
            assertThat(user.namesIn("/killed")).isEmpty();
            cluster.await("its master to exit", () -> !master.isAlive());
        }
    }

    @Test
    void aTaskFindsTheFilesThatWentWithAJobTooLargeForItsSubmission(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("a b%.txt"), "carried");
        String ballast = "x".repeat(200_000);
        try (Submitter user = new Submitter(cluster, Map.of("tmpfiles", file + "#note"))) {
            user.run(Job.named("files")
                    .map(
                            Input.ranges(1, 1),
                            String.class,
                            Integer.class,
                            (range, out) -> out.emit(Files.readString(Path.of("note")), ballast.length()))
                    .write(Output.text("/files/out")));

            assertThat(user.linesIn("/files/out")).containsExactly("carried\t200000");
            assertThat(cluster.fileSystem().glob("/tmp/hadoop-yarn/staging/*/.staging/" + user.awaitJobId()))
                    .isEmpty();
        }
    }

    private static List<String> workersOf(JobId job) throws IOException {
        try (JobLookup jobs = lookup()) {
            return jobs.find(job).orElseThrow().attempts().stream()
                    .map(attempt -> attempt.place().worker().name())
                    .distinct()
                    .toList();
        }
    }

    private static JobLookup lookup() {
        return new JobLookup(
                cluster.settings(),
                Submitter.owner(),
                cluster.fileSystems(Submitter.owner().user()));
    }
}
