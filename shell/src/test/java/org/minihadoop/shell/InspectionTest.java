package org.minihadoop.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.TestCluster;

/** fsck, the image and edit viewers, and the emptying of the trash. */
class InspectionTest {
    private static final int BLOCK = 1 << 20;

    @Test
    void fsckFindsALostBlockSavesTheRestAndDeletesTheFile() throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(1)) {
            Shell shell = Shell.withConf(cluster.configurationDirectory());
            FileSystem files = cluster.fileSystem();
            byte[] contents = new byte[3 * BLOCK + 5];
            new SplittableRandom(1).nextBytes(contents);
            try (FileOutput out = files.create(
                    FsPath.parse("/data/file"),
                    CreateOptions.NEW.withBlockSize(BLOCK).withReplication(1))) {
                out.write(contents);
            }
            String healthy = shell.succeed("hdfs fsck /data -files -blocks -racks");
            assertThat(healthy)
                    .contains("/data <dir>", "4 block(s):  OK", "len=5 Live_repl=1  [/default-rack/127.0.0.1:")
                    .endsWith("'/data' is HEALTHY\n");

            String secondBlock = healthy.replaceFirst("(?s).*\n1\\. \\S+:blk_(\\d+)_.*", "$1");
            loseReplica(cluster, secondBlock);

            assertThat(shell.run("hdfs fsck / -list-corruptfileblocks").output())
                    .contains("blk_" + secondBlock + "\t/data/file");
            assertThat(shell.run("hdfs fsck / --json").output())
                    .contains("\"state\":\"MISSING\"", "\"missingBlocks\":1");
            Shell.Result repair = shell.run("hdfs fsck /data -move -delete");
            assertThat(repair.exitCode()).isEqualTo(1);
            assertThat(repair.output())
                    .contains("/data/file: MISSING 1 blocks of total size 1048576 B.")
                    .endsWith("is CORRUPT\n");
            assertThat(files.readAllBytes(FsPath.parse("/lost+found/data/file/0")))
                    .isEqualTo(Arrays.copyOf(contents, BLOCK));
            assertThat(files.readAllBytes(FsPath.parse("/lost+found/data/file/1")))
                    .isEqualTo(Arrays.copyOfRange(contents, 2 * BLOCK, contents.length));
            assertThat(shell.succeed("hdfs fsck /data")).contains(" Total files:\t0");
        }
    }

    @Test
    void aFetchedImageAndTheEditLogPrintAsJsonLines(@TempDir Path local) throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(1)) {
            Shell shell = Shell.withConf(cluster.configurationDirectory());
            cluster.fileSystem().write(FsPath.parse("/logs/\"quoted\"\nname"), new byte[12]);
            shell.succeed("hdfs dfs -setfattr -n user.origin -v 0x0102 /logs");
            Path log = filesUnder(cluster.directoryOf(TestCluster.NAMENODE), "edits_")
                    .get(0)
                    .getParent();

            String edits = shell.succeed("hdfs oev -i", log);
            shell.succeed("hdfs dfsadmin -fetchImage", local);
            String image =
                    shell.succeed("hdfs oiv -i", FileTrees.children(local).get(0));

            assertThat(edits.lines())
                    .allMatch(line -> line.startsWith("{\"txid\":"))
                    .anyMatch(line -> line.contains("\"edit\":\"SetXAttrs\""));
            assertThat(image.lines())
                    .anyMatch(line -> line.startsWith("{\"path\":\"/logs\",")
                            && line.contains("{\"name\":\"user.origin\",\"value\":\"0x0102\"}"))
                    .anyMatch(line -> line.startsWith("{\"path\":\"/logs/\\\"quoted\\\"\\nname\",")
                            && line.contains("\"length\":12"));
            assertThat(shell.run("hdfs oiv -i", local).errors())
                    .contains("missing or damaged")
                    .hasLineCount(1);
            assertThat(shell.run("hdfs oev -i", local).errors())
                    .contains("is not an edit log")
                    .hasLineCount(1);
        }
    }

    @Test
    void theNameNodeEmptiesTheTrashOnTime() throws IOException {
        try (TestCluster cluster = TestCluster.builder()
                .setFor(TestCluster.NAMENODE, "fs.trash.interval", "300ms")
                .start()) {
            FileSystem files = cluster.fileSystem();
            files.write(FsPath.parse("/user/ada/.Trash/Current/removed"), new byte[1]);
            files.write(FsPath.parse("/user/ada/kept"), new byte[1]);

            cluster.await(
                    "an empty trash",
                    () -> files.list(FsPath.parse("/user/ada/.Trash")).isEmpty());

            assertThat(files.exists(FsPath.parse("/user/ada/kept"))).isTrue();
        }
    }

    private static void loseReplica(TestCluster cluster, String blockId) throws IOException {
        cluster.stop("datanode-1");
        Files.delete(filesUnder(cluster.directoryOf("datanode-1"), blockId).get(0));
        cluster.start("datanode-1");
    }

    private static List<Path> filesUnder(Path directory, String inName) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.filter(path -> Files.isRegularFile(path)
                            && path.getFileName().toString().contains(inName))
                    .toList();
        }
    }
}
