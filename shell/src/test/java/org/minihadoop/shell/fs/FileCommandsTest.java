package org.minihadoop.shell.fs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.Shell;
import org.minihadoop.shell.command.Session;
import org.minihadoop.testkit.TestCluster;

/** Where the file commands do more than Hadoop's. What they share with those is compared in the acceptance tests. */
class FileCommandsTest {
    private static TestCluster cluster;
    private static Shell shell;

    @TempDir
    Path local;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = TestCluster.withDataNodes(1);
        shell = new Shell(
                Map.of(Session.CONF_VARIABLE, cluster.configurationDirectory().toString()),
                Map.of("dfs.replication", "1"));
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void aLargeFileIsCopiedInPartsAndComesBackWhole() throws IOException {
        byte[] bytes = new byte[(64 << 20) + 12345];
        new Random(1).nextBytes(bytes);
        Path original = Files.write(local.resolve("large"), bytes);
        shell.succeed("hdfs dfs -mkdir /large");

        shell.succeed("hdfs dfs -Ddfs.blocksize=16m -put", original, "/large/file");
        shell.succeed("hdfs dfs -Ddfs.blocksize=8m -get /large/file", local.resolve("copy"));

        assertThat(Files.mismatch(original, local.resolve("copy"))).isEqualTo(-1);
        assertThat(shell.succeed("hdfs dfs -ls -C /large")).isEqualTo("/large/file\n");
        assertThat(cluster.fileSystem().blockLocations(FsPath.parse("/large/file")))
                .hasSize(5);
    }

    @Test
    void aPutThatFailsLeavesTheOldFileAndNoOther() throws IOException {
        shell.succeed("hdfs dfs -mkdir /tight");
        shell.runReading("old", "hdfs dfs -put - /tight/file");
        shell.succeed("hdfs dfsadmin -setSpaceQuota 2m /tight");

        Shell.Result put = shell.run(
                "hdfs dfs -Ddfs.blocksize=1m -put -f",
                Files.write(local.resolve("big"), new byte[3 << 20]),
                "/tight/file");

        assertThat(put.exitCode()).isEqualTo(1);
        assertThat(put.errors())
                .hasLineCount(1)
                .startsWith("put: `/tight/file': ")
                .containsIgnoringCase("quota");
        assertThat(shell.succeed("hdfs dfs -cat /tight/*")).isEqualTo("old");
    }

    @Test
    void aGetWritesIntoAPipeAndThroughALinkWithoutReplacingThem() throws Exception {
        shell.runReading("through", "hdfs dfs -put - /through");
        Path pipe = local.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        Path real = Files.writeString(local.resolve("real"), "old");
        Path link = Files.createSymbolicLink(local.resolve("link"), real);

        shell.succeed("hdfs dfs -getmerge /through", pipe);
        shell.succeed("hdfs dfs -get -f /through", link);

        assertThat(reader.getInputStream()).hasContent("through");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("through");
    }

    @Test
    void movingATreeRemovesItsLinksButNotWhatTheyLeadTo() throws IOException {
        Path kept = Files.writeString(
                Files.createDirectory(local.resolve("elsewhere")).resolve("kept"), "kept");
        Path tree = Files.createDirectory(local.resolve("tree"));
        Files.createSymbolicLink(tree.resolve("link"), kept.getParent());

        shell.succeed("hdfs dfs -moveFromLocal", tree, "/moved");

        assertThat(tree).doesNotExist();
        assertThat(kept).exists();
        assertThat(shell.succeed("hdfs dfs -cat /moved/link/kept")).isEqualTo("kept");
    }

    @Test
    void aLinkBackToItsOwnTreeIsReportedAndTheRestIsCopied() throws IOException {
        Files.createSymbolicLink(local.resolve("loop"), local);
        Files.writeString(local.resolve("名".repeat(80)), "long name");

        Shell.Result put = shell.run("hdfs dfs -put", local, "/looped");

        assertThat(put.errors()).hasLineCount(1).contains("/loop': Is a link to a directory that contains it");
        assertThat(shell.succeed("hdfs dfs -cat /looped/*")).isEqualTo("long name");
    }

    @Test
    void aFileIsNeverEmptiedByBeingCopiedOntoItself() {
        shell.runReading("precious", "hdfs dfs -put - /self");

        assertThat(shell.run("hdfs dfs -cp -f -d /self /self").exitCode()).isEqualTo(1);
        assertThat(shell.succeed("hdfs dfs -cat /self")).isEqualTo("precious");
    }

    @Test
    void anEmptyOperandIsNotTheHomeDirectory() {
        assertThat(shell.run("hdfs dfs -rm -r -f -skipTrash", "").exitCode()).isEqualTo(255);
        shell.succeed("hdfs dfs -test -d .");
    }

    @Test
    void aRefusalSaysWhosePermissionIsLacking() {
        Map<String, String> environment = new HashMap<>(shell.environment());
        environment.put(Identity.USER_VARIABLE, "guest");
        Shell guest = new Shell(environment, Map.of());

        assertThat(guest.run("hdfs dfs -mkdir /forbidden").errors())
                .hasLineCount(1)
                .startsWith("mkdir: Permission denied: user=guest");
        assertThat(guest.run("hdfs dfs -test -w /").exitCode()).isEqualTo(1);
    }

    @Test
    void aClusterThatIsNotRunningIsReportedOnceWithHowToStartIt() throws IOException {
        int port;
        try (ServerSocket unused = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = unused.getLocalPort();
        }

        assertThat(shell.run("hdfs dfs -fs hdfs://127.0.0.1:" + port + " -ls /a /b")
                        .errors())
                .hasLineCount(1)
                .contains("cluster start");
    }

    @Test
    void listingsAndTheReportComeAsJson() throws IOException {
        String name = "/json \"quoted\"\n";
        shell.runReading("12345", "hdfs dfs -put -", name);

        assertThat(JSON.std.mapFrom(shell.succeed("hdfs dfs -ls --json", name)))
                .containsEntry("path", name)
                .containsEntry("length", 5);
        assertThat(JSON.std.mapFrom(shell.succeed("hdfs dfs -du --json", name))).containsEntry("spaceConsumed", 5);
        assertThat(JSON.std.mapFrom(shell.succeed("hdfs dfsadmin -report --json")))
                .containsEntry("dead", List.of());
    }

    @Test
    void anAdministratorSeesTheNodesAndSteersSafeModeAndQuotas() {
        assertThat(shell.succeed("hdfs dfsadmin -report"))
                .contains("Live datanodes (1):")
                .doesNotContain("Dead");
        assertThat(shell.succeed("hdfs dfsadmin -printTopology")).startsWith("Rack: /default-rack\n");
        assertThat(shell.succeed("hdfs dfsadmin -safemode enter")).isEqualTo("Safe mode is ON\n");
        assertThat(shell.succeed("hadoop dfsadmin -saveNamespace")).isEqualTo("Save namespace successful\n");
        shell.succeed("hdfs dfsadmin -safemode leave");
        assertThat(shell.succeed("hdfs dfsadmin -safemode wait")).isEqualTo("Safe mode is OFF\n");
        assertThat(shell.succeed("hdfs balancer")).contains("is balanced");

        shell.succeed("hdfs dfs -mkdir /quota");
        shell.succeed("hdfs dfsadmin -setQuota 5 /quota");
        assertThat(shell.succeed("hdfs dfs -count -u /quota")).isEqualToNormalizingWhitespace("5 4 none inf /quota");
        assertThat(shell.run("hdfs dfsadmin -clrQuota /missing /quota").exitCode())
                .isEqualTo(255);
        assertThat(shell.succeed("hdfs dfs -count -u /quota"))
                .isEqualToNormalizingWhitespace("none inf none inf /quota");
    }

    @Test
    void formattingWipesOnlyAfterAYesOrWithForce() {
        Shell fresh = new Shell(
                Map.of(Session.CONF_VARIABLE, local.toString()), Map.of(Settings.DATA_DIRECTORY_KEY, local.toString()));
        fresh.succeed("hdfs namenode -format");

        assertThat(fresh.runReading("", "hdfs namenode -format").exitCode()).isEqualTo(1);
        assertThat(fresh.runReading("maybe\nn\n", "hdfs namenode -format").exitCode())
                .isEqualTo(1);
        assertThat(fresh.runReading("y\n", "hdfs namenode -format -nonInteractive")
                        .exitCode())
                .isEqualTo(1);
        assertThat(fresh.runReading("Y\r\n", "hadoop namenode -format").exitCode())
                .isZero();
        fresh.succeed("hdfs namenode -format -force");
    }
}
