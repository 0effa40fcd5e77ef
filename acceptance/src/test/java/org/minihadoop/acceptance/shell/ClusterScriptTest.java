package org.minihadoop.acceptance.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;
import org.minihadoop.acceptance.cluster.Outcome;
import org.minihadoop.acceptance.cluster.Tools;

class ClusterScriptTest {
    @TempDir
    Path directory;

    private MiniHadoopCluster cluster;

    @BeforeEach
    void nameCluster() {
        cluster = new MiniHadoopCluster(directory.resolve("a cluster's données"));
    }

    @AfterEach
    void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void aClusterKeepsItsPortsSettingsAndDataThroughKillsAndAMove() throws IOException {
        cluster.control("start", "--free-ports", "--nodes", "2", "-Ddfs.blocksize=2m")
                .succeed();
        Path text = Files.writeString(directory.resolve("text"), "kept\n");
        cluster.run("hdfs", "dfs", "-put", text.toString(), "/kept");
        String address = cluster.stockConfiguration().get("fs.defaultFS");

        cluster.kill("namenode");
        Outcome status = cluster.control("status").run();
        assertThat(status.exitCode()).isEqualTo(1);
        assertThat(status.output()).containsPattern("\nnamenode +stopped").containsPattern("datanode-2 +running");
        cluster.restart("datanode-2");
        cluster.restart("namenode");
        assertThat(cluster.run("hdfs", "dfs", "-cat", "/kept").output()).isEqualTo("kept\n");

        assertThat(cluster.control("start", "--nodes", "3").run().errors()).contains("Stop it first");
        cluster.close();
        assertThat(processesNaming(directory)).isEmpty();
        cluster = new MiniHadoopCluster(Files.move(cluster.directory(), directory.resolve("moved")));
        cluster.control("start").succeed();

        assertThat(cluster.stockConfiguration().get("fs.defaultFS")).isEqualTo(address);
        assertThat(cluster.run("hdfs", "dfs", "-stat", "%r %o", "/kept").output())
                .isEqualTo("2 2097152\n");
        assertThat(cluster.run("hdfs", "getconf", "-confKey", "dfs.blocksize").output())
                .isEqualTo("2m\n");
        assertThat(cluster.control("start").succeed().output()).contains("already running");
    }

    @Test
    void aPortInUseIsBlamedOnItsDaemonAndNothingIsLeftRunning() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String address = "127.0.0.1:" + taken.getLocalPort();

            Outcome start = cluster.control(
                            "start", "--free-ports", "--nodes", "1", "-D", "yarn.resourcemanager.address=" + address)
                    .run();

            assertThat(start.exitCode()).isEqualTo(1);
            assertThat(start.errors()).hasLineCount(1).contains("resourcemanager did not start", address, "in use");
            assertThat(cluster.daemons()).isEmpty();
            assertThat(processesNaming(directory)).isEmpty();
        }
    }

    @Test
    void aProcessThatHasTakenOverADaemonsPidIsLeftAlone() throws IOException {
        Files.createDirectories(cluster.configurationDirectory());
        Path run = Files.createDirectories(cluster.directory().resolve("run"));
        Process bystander = new ProcessBuilder("cat").start();
        try {
            Files.writeString(run.resolve("namenode.pid"), bystander.pid() + "\n");

            assertThat(cluster.control("stop").succeed().output()).startsWith("No cluster is running");
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void stopEndsTheContainersOfANodeManagerThatWasKilled() throws IOException {
        cluster.control("start", "--free-ports", "--nodes", "1").succeed();
        Process job = cluster.command(Tools.OURS, "mapred", "example", "teragen", "1000000000", "/never")
                .start(directory.resolve("job.log"));
        try {
            ProcessHandle nodeManager = cluster.daemons().get("nodemanager-1");
            List<ProcessHandle> containers = await().until(
                            () -> nodeManager
                                    .descendants()
                                    .filter(child ->
                                            child.info().command().orElse("").endsWith("java"))
                                    .toList(),
                            found -> !found.isEmpty());
            cluster.kill("nodemanager-1");

            cluster.close();

            assertThat(containers)
                    .allMatch(container -> container.info().command().isEmpty());
        } finally {
            job.destroyForcibly();
        }
    }

    @Test
    void aDirectoryOfOtherFilesIsNotMadeIntoACluster() throws IOException {
        Files.writeString(Files.createDirectories(cluster.directory()).resolve("thesis.txt"), "mine");

        assertThat(cluster.control("start", "--free-ports").run().errors())
                .contains("is not empty and holds no cluster");
        assertThat(cluster.directory().toFile().list()).containsExactly("thesis.txt");
    }

    private static List<String> processesNaming(Path path) {
        return ProcessHandle.allProcesses()
                .flatMap(process -> process.info().commandLine().stream())
                .filter(line -> line.contains(path.toString()))
                .toList();
    }
}
