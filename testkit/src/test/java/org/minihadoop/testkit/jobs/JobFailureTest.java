package org.minihadoop.testkit.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.minihadoop.testkit.jobs.Submitter.ON_WORKERS;
import static org.minihadoop.testkit.jobs.Submitter.jobCounter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.testkit.TestCluster;

/** Whatever is killed in mid-job, the output is the same. */
class JobFailureTest {
    private static final Map<String, String> ONE_WORKER =
            Map.of("mapreduce.job.ubertask.enable", "false", "minihadoop.mapreduce.workers-per-machine", "1");

    private static TestCluster cluster;

    @TempDir
    Path directory;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = TestCluster.withNodes(3);
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void theTaskOfAKilledWorkerRunsAgain() throws IOException {
        Tripwire wire = Tripwire.in(directory);
        try (Submitter user = new Submitter(cluster, ON_WORKERS)) {
            CompletableFuture<JobResult> job =
                    user.start(Sums.job("/worker/out", Sums.NOTHING, task -> wire.hangIfFirst()));

            wire.awaitCaught().destroyForcibly();

            assertThat(jobCounter(Futures.await(job), "NUM_FAILED_REDUCES")).isEqualTo(1);
            assertOutputIsWhole(user, "/worker");
        }
    }

    @Test
    void aHungTaskTimesOutAndItsProcessIsEnded() throws IOException {
        Tripwire wire = Tripwire.in(directory);
        Map<String, String> settings = new HashMap<>(ONE_WORKER);
        settings.put("mapreduce.task.timeout", "1500");
        try (Submitter user = new Submitter(cluster, settings)) {
            CompletableFuture<JobResult> job =
                    user.start(Sums.job("/hung/out", task -> wire.hangIfFirst(), Sums.NOTHING));
            ProcessHandle hung = wire.awaitCaught();

            Futures.await(job);

            assertThat(user.printed()).contains("Status : FAILED", "mapreduce.task.timeout");
            assertOutputIsWhole(user, "/hung");
            cluster.await("the hung worker to end", () -> !hung.isAlive());
        }
    }

    @Test
    void mapOutputThatIsLostWithItsNodeIsMadeAgain() throws IOException {
        Tripwire wire = Tripwire.in(directory);
        try (Submitter user = new Submitter(cluster, ONE_WORKER)) {
            CompletableFuture<JobResult> job =
                    user.start(Sums.job("/node/out", Sums.NOTHING, task -> wire.hangIfFirst()));
            String node = nodeOf(wire.awaitCaught());

            cluster.stop(node);
            FileTrees.delete(cluster.directoryOf(node));

            assertThat(jobCounter(Futures.await(job), "TOTAL_LAUNCHED_MAPS")).isGreaterThan(Sums.MAPS);
            assertOutputIsWhole(user, "/node");
            cluster.start(node);
        }
    }

    @Test
    void damagedMapOutputIsMadeAgain() throws IOException {
        Tripwire wire = Tripwire.in(directory);
        Sums.Hook damageEarlierOutput = task -> {
            if (task == Sums.MAPS - 1 && wire.trip()) {
                try (Stream<Path> files = Files.walk(Path.of(System.getenv("LOCAL_DIRS"), "output"))) {
                    Path output = files.filter(file -> file.endsWith("file.out"))
                            .findFirst()
                            .orElseThrow();
                    byte[] bytes = Files.readAllBytes(output);
                    bytes[bytes.length - 1] ^= 1;
                    Files.write(output, bytes);
                }
            }
        };
        try (Submitter user = new Submitter(cluster, ONE_WORKER)) {
            JobResult result = user.run(Sums.job("/damaged/out", damageEarlierOutput, Sums.NOTHING));

            assertThat(jobCounter(result, "NUM_FAILED_MAPS")).isEqualTo(1);
            assertOutputIsWhole(user, "/damaged");
        }
    }

    @Test
    void aSecondMasterKeepsTheTasksThatTheFirstFinished() throws IOException {
        Tripwire wire = Tripwire.in(directory);
        String runs = directory.resolve("runs").toString();
        Sums.Hook count =
                task -> Files.writeString(Path.of(runs), "x", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Sums.Hook hangInSecondReduce = task -> {
            if (task == 1) {
                wire.hangIfFirst();
            }
        };
        try (Submitter user = new Submitter(cluster, ONE_WORKER)) {
            CompletableFuture<JobResult> job = user.start(Sums.job("/master/out", count, hangInSecondReduce));
            wire.awaitCaught();
            String journal = "/master/_" + user.awaitJobId() + "/1/journal/[0-9]";
            cluster.await("the journal to tell of the first reduce", () -> mentions(journal, "part-r-00000"));

            masterOf(user.awaitJobId()).destroyForcibly();

            assertThat(jobCounter(Futures.await(job), "TOTAL_LAUNCHED_REDUCES")).isEqualTo(2);
            assertThat(Path.of(runs)).hasSize(Sums.MAPS);
            assertOutputIsWhole(user, "/master");
        }
    }

    @Test
    void aSmallJobThatKilledItsMasterRunsOnWorkersNext() throws IOException {
        Tripwire wire = Tripwire.in(directory);
        Sums.Hook crash = task -> {
            if (wire.trip()) {
                Runtime.getRuntime().halt(1);
            }
        };
        try (Submitter user = new Submitter(cluster, Map.of())) {
            user.run(Sums.job("/crash/out", crash, Sums.NOTHING));

            assertThat(user.printed()).contains("Master attempt 2");
            assertOutputIsWhole(user, "/crash");
        }
    }

    private static void assertOutputIsWhole(Submitter user, String parent) throws IOException {
        assertThat(user.linesIn(parent + "/out")).containsExactlyInAnyOrderElementsOf(Sums.expectedLines());
        assertThat(user.namesIn(parent + "/out")).containsExactly("_SUCCESS", "part-r-00000", "part-r-00001");
        assertThat(user.namesIn(parent)).containsExactly("out");
    }

    private static boolean mentions(String glob, String text) throws IOException {
        for (FileStatus file : cluster.fileSystem().glob(glob)) {
            if (new String(cluster.fileSystem().readAllBytes(file.path()), UTF_8).contains(text)) {
                return true;
            }
        }
        return false;
    }

    /** A container's command line names its temporary directory, which is under its node's and its application's. */
    private static String commandOf(ProcessHandle container) {
        return container.info().commandLine().orElse("");
    }

    private static String nodeOf(ProcessHandle container) {
        return Pattern.compile("nodemanager-\\d")
                .matcher(commandOf(container))
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private static ProcessHandle masterOf(JobId job) {
        return ProcessHandle.current()
                .descendants()
                .filter(process -> commandOf(process).contains(job.application().toString()))
                .filter(process -> commandOf(process).endsWith("MasterMain"))
                .findFirst()
                .orElseThrow();
    }
}
