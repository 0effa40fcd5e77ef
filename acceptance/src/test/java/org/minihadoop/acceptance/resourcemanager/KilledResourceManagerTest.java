package org.minihadoop.acceptance.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.Tools;

class KilledResourceManagerTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Test
    void anApplicationFinishesThoughTheResourceManagerIsKilledUnderIt(@TempDir Path directory) throws Exception {
        Path starts = Files.createDirectory(directory.resolve("starts"));
        Path gate = directory.resolve("gate");
        Path log = directory.resolve("log");
        String task = "touch \"$1/$CONTAINER_ID\"; until [ -e \"$2\" ]; do sleep 0.02; done";
        try (MiniHadoopCluster cluster = MiniHadoopCluster.start(directory.resolve("cluster"), 2, Map.of())) {
            Process run = cluster.command(
                            Tools.OURS,
                            "yarn",
                            "run",
                            "-n",
                            "3",
                            "--memory",
                            "128",
                            "--",
                            "sh",
                            "-c",
                            task,
                            "task",
                            starts.toString(),
                            gate.toString())
                    .start(log);
            try {
                await().atMost(PATIENCE).until(() -> starts.toFile().list().length == 3);

                cluster.kill("resourcemanager");
                Files.createFile(gate);
                await().atMost(PATIENCE).until(() -> Files.readString(log).contains("Waiting up to 900 s"));
                cluster.restart("resourcemanager");

                await().atMost(PATIENCE).until(() -> !run.isAlive());
                assertThat(run.exitValue()).as(Files.readString(log)).isZero();
            } finally {
                run.destroyForcibly();
            }
            assertThat(starts.toFile().list()).hasSize(3);
            assertThat(cluster.run("yarn", "application", "-list", "-appStates", "FINISHED")
                            .output())
                    .contains("SUCCEEDED");
        }
    }
}
