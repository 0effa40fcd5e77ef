package org.minihadoop.testkit.datanode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.datanode.DataNode;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.TestCluster;

class DiskHealingTest {
    private static final FsPath FILE = FsPath.parse("/file");
    private static final byte[] TEXT = "Kept through the loss of a disk.".getBytes(UTF_8);
    private static final String RESERVED_KEY = "dfs.datanode.du.reserved";

    @Test
    void rotThatNobodyReadsIsFoundByTheScannerAndMendedFromAGoodCopy() throws IOException {
        try (TestCluster cluster = TestCluster.builder()
                .dataNodes(3)
                .set("dfs.datanode.scan.period.hours", "50ms")
                .start()) {
            cluster.fileSystem().write(FILE, TEXT);
            Path replica = replicasIn(cluster.directoryOf("datanode-2")).get(0);
            byte[] good = Files.readAllBytes(replica);
            byte[] rotten = good.clone();
            rotten[rotten.length - 1] ^= 1;

            Files.write(replica, rotten);

            cluster.await("a fresh copy", () -> holds(replica, good));
        }
    }

    @Test
    void theReplicasOfALostDirectoryAreCopiedAgainToTheOneThatIsLeft(@TempDir Path disks) throws IOException {
        Path lost = disks.resolve("lost");
        Path left = disks.resolve("left");
        try (TestCluster cluster = TestCluster.builder()
                .dataNodes(3)
                .set("dfs.heartbeat.interval", "50ms")
                .setFor("datanode-1", DataNode.DIRECTORIES_KEY, lost + "," + left)
                .start()) {
            for (int i = 0; i < 4; i++) {
                cluster.fileSystem().write(FsPath.parse("/file-" + i), TEXT);
            }
            assertThat(replicasIn(lost)).hasSize(2);

            Files.move(lost, disks.resolve("unplugged"));

            cluster.await("all four on the other disk", () -> replicasIn(left).size() == 4);
        }
    }

    @Test
    void writesGoRoundAFullNodeAndFailWithTheCauseWhenAllAreFull() throws IOException {
        try (TestCluster cluster = TestCluster.builder()
                .dataNodes(2)
                .setFor("datanode-1", RESERVED_KEY, "1000t")
                .start()) {
            cluster.fileSystem().write(FILE, TEXT);
            assertThat(replicasIn(cluster.directoryOf("datanode-1"))).isEmpty();

            cluster.setFor("datanode-2", RESERVED_KEY, "1000t");
            cluster.restart("datanode-2");

            assertThatThrownBy(() -> cluster.fileSystem().write(FsPath.parse("/more"), TEXT))
                    .hasMessageContaining("0 of 2 live DataNodes are in service with room");
            assertThat(cluster.fileSystem().readAllBytes(FILE)).isEqualTo(TEXT);
        }
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        try {
            return Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (NoSuchFileException beingReplaced) {
            return false;
        }
    }

    private static List<Path> replicasIn(Path volume) throws IOException {
        List<Path> replicas = new ArrayList<>();
        for (Path directory : FileTrees.children(volume.resolve("blocks"))) {
            replicas.addAll(FileTrees.children(directory));
        }
        return replicas;
    }
}
