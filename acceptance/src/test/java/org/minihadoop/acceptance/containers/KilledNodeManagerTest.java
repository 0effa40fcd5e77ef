package org.minihadoop.acceptance.containers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.Tools;

/** Two nodes hold two containers each. The first node's NodeManager gets SIGKILL. */
@Timeout(120)
class KilledNodeManagerTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    Path directory;

    private MiniHadoopCluster cluster;
    private Process application;
    private List<ProcessHandle> orphans;

    @BeforeEach
    void killANodeManagerUnderAnApplication() throws IOException {
        cluster = MiniHadoopCluster.start(
                directory.resolve("cluster"),
                2,
                Map.of(
                        "yarn.nodemanager.resource.memory-mb", "256",
                        "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", "100",
                        "yarn.nm.liveness-monitor.expiry-interval-ms", "2000"));
        String untilTold = "echo started; until [ -e '" + directory.resolve("go")
                + "' ]; do sleep 0.1; done; echo done $CONTAINER_INDEX";
        application = cluster.command(Tools.OURS, "yarn", "run", "-n", "4", "--memory", "128", "sh", "-c", untilTold)
                .start(directory.resolve("log"));
        await().atMost(PATIENCE).until(() -> linesWith("started").size() == 4);
        orphans = cluster.daemons().get("nodemanager-1").children().toList();
        assertThat(orphans).hasSize(2);
        cluster.daemons().get("nodemanager-1").destroyForcibly();
    }

    @AfterEach
    void stop() throws IOException {
        application.destroyForcibly();
        cluster.close();
    }

    @Test
    void theApplicationFinishesOnTheOtherNode() throws Exception {
        await().atMost(PATIENCE)
                .until(() -> linesWith("was lost, and runs again").size() == 2);

        Files.createFile(directory.resolve("go"));

        assertThat(application.waitFor()).isZero();
        assertThat(linesWith("done")).containsExactlyInAnyOrder("done 0", "done 1", "done 2", "done 3");
    }

    @Test
    void aRestartEndsWhatItLeftAndTakesTheWorkBack() throws IOException {
        cluster.restart("nodemanager-1");

        assertThat(orphans).noneMatch(KilledNodeManagerTest::runs);
        await().atMost(PATIENCE).until(() -> linesWith("started").size() == 6);
    }

    @Test
    void stoppingTheClusterEndsWhatItLeft() throws IOException {
        cluster.close();

        assertThat(orphans).noneMatch(KilledNodeManagerTest::runs);
    }

    /** An orphan that has ended stays alive in name until someone reaps it, but has no program any more. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private List<String> linesWith(String text) throws IOException {
        return Files.readAllLines(directory.resolve("log")).stream()
                .filter(line -> line.contains(text))
                .toList();
    }
}
