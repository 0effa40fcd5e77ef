package org.minihadoop.acceptance.containers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.Outcome;
import org.minihadoop.acceptance.cluster.Tools;

@Timeout(120)
class RunAndLogsTest {
    private MiniHadoopCluster cluster;

    @BeforeEach
    void start() throws IOException {
        cluster = SharedClusters.ours();
    }

    @Test
    void argumentsReachTheCommandExactlyAsTyped() throws IOException {
        String awkward = "a  b '\" $HOME `id` \\ {{USER}} <CPS> é\n*";

        assertThat(cluster.run("yarn", "run", "--", "printf", "%s|", awkward, "", "-n")
                        .output())
                .isEqualTo(awkward + "||-n|");
    }

    @Test
    void theLinesOfManyCopiesArriveWholeAndLabelled() throws IOException {
        Outcome run = cluster.run(
                "yarn",
                "run",
                "-n",
                "3",
                "--memory",
                "128",
                "--label",
                "sh",
                "-c",
                "seq 30000; printf $CONTAINER_INDEX/$CONTAINER_COUNT");

        assertThat(run.output().lines())
                .hasSize(90_003)
                .allMatch(line -> line.matches("\\d: [\\d/]+"))
                .contains("0: 0/3", "1: 1/3", "2: 2/3");
    }

    @Test
    void aFailedCopyGivesItsExitCodeAndItsLogsOutliveTheApplication() throws IOException {
        Outcome run = cluster.command(Tools.OURS, "yarn", "run", "sh", "-c", "echo fine; echo broken >&2; exit 3")
                .run();

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.output()).isEqualTo("fine\n");
        Matcher failure = Pattern.compile("broken\nCopy 0 in (\\S+) failed. The container exited with code 3.\n")
                .matcher(run.errors());
        assertThat(failure.matches()).as(run.errors()).isTrue();
        await().untilAsserted(() -> assertThat(cluster.run(
                                "yarn", "logs", "-containerId", failure.group(1), "-log_files", "stderr", "-size", "-4")
                        .output())
                .contains(
                        "LogAggregationType: AGGREGATED\n", "LogLength:7\nLogContents:\nken\n\nEnd of LogType:stderr\n")
                .doesNotContain("stdout"));
    }

    @Test
    void aRunningApplicationsLogsAreReadFromItsNodeAndAnInterruptKillsIt(@TempDir Path directory) throws Exception {
        Path log = directory.resolve("log");
        Process run = cluster.command(
                        Tools.OURS, "yarn", "run", "--name", "interrupted", "sh", "-c", "echo $CONTAINER_ID; sleep 300")
                .start(log);
        try {
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> Files.readString(log).endsWith("\n"));
            String container = Files.readString(log).strip();

            assertThat(cluster.run("yarn", "logs", "-containerId", container).output())
                    .contains("LogAggregationType: LOCAL", "LogContents:\n" + container);
        } finally {
            run.destroy();
            run.waitFor();
        }
        assertThat(cluster.run("yarn", "application", "-list", "-appStates", "KILLED")
                        .output())
                .contains("interrupted");
    }

    @Test
    void whatCannotWorkIsRefusedInOneLine() throws IOException {
        Outcome tooLarge = cluster.command(Tools.OURS, "yarn", "run", "--memory", "99999999", "true")
                .run();
        Outcome unknown = cluster.command(Tools.OURS, "yarn", "logs", "-applicationId", "application_1_0001")
                .run();

        assertThat(tooLarge.exitCode()).isOne();
        assertThat(tooLarge.errors()).hasLineCount(1).contains(" MB");
        assertThat(unknown.exitCode()).isEqualTo(255);
        assertThat(unknown.errors()).hasLineCount(1).contains("Found no such logs");
    }
}
