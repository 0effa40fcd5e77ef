package org.minihadoop.testkit.namenode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.namenode.Clusters.dfs;
import static org.minihadoop.testkit.namenode.Clusters.path;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.ClusterSpec;
import org.minihadoop.testkit.PowerCutStorage;
import org.minihadoop.testkit.TestCluster;

class NameNodePowerCutTest {
    private static final String NAMENODE = TestCluster.NAMENODE;
    private static final FsPath TOP = path("/top");

    private final PowerCutStorage storage = new PowerCutStorage();

    @Test
    void afterAFailedSyncNothingMoreIsAcknowledgedThoughTheDiskRecovers() throws IOException {
        try (TestCluster cluster = onThatStorage().start()) {
            dfs(cluster).mkdirs(TOP);

            storage.cutAfter(1);
            assertThatThrownBy(() -> dfs(cluster).mkdirs(TOP.child("failed")))
                    .hasMessageContaining("cannot write its edit log");
            storage.cutAfter(Long.MAX_VALUE);

            assertThatThrownBy(() -> dfs(cluster).mkdirs(TOP.child("later")))
                    .hasMessageContaining("cannot write its edit log");
            assertThat(dfs(cluster).list(TOP)).isEmpty();
            cluster.await(
                    "the fatal error", () -> cluster.takeFatalError(NAMENODE).isPresent());
        }
    }

    @ParameterizedTest(name = "{0} name directories")
    @ValueSource(ints = {1, 2})
    void aPowerCutAtAnyWriteOfAnAppendARollOrACheckpointLosesNothingAcknowledged(int directories, @TempDir Path disks)
            throws IOException {
        String names = IntStream.range(0, directories)
                .mapToObj(i -> disks.resolve("name" + i).toString())
                .collect(Collectors.joining(","));
        try (TestCluster cluster =
                onThatStorage().set("dfs.namenode.name.dir", names).start()) {
            List<String> acknowledged = new ArrayList<>();
            dfs(cluster).mkdirs(TOP);
            boolean wasCut = true;
            // With two directories there are three times as many writes, so every third is tried.
            for (int operations = 0; wasCut; operations += 2 * directories - 1) {
                storage.cutAfter(operations);
                wasCut = !changeAndCheckpoint(dfs(cluster), "cut" + operations, acknowledged);
                storage.cut();
                cluster.stop(NAMENODE);
                storage.restoreTorn(new Random(operations));

                cluster.launch(NAMENODE);

                cluster.takeFatalError(NAMENODE);
                assertThat(dfs(cluster).list(TOP))
                        .extracting(FileStatus::name)
                        .as("cut after %d operations", operations)
                        .containsAll(acknowledged);
            }
        }
    }

    private ClusterSpec onThatStorage() {
        return TestCluster.builder().dataNodes(0).storage(daemon -> storage);
    }

    /** Returns whether it got to the end. */
    private static boolean changeAndCheckpoint(DfsFileSystem files, String name, List<String> acknowledged) {
        try {
            files.mkdirs(TOP.child(name + "-before"));
            acknowledged.add(name + "-before");
            files.admin().saveNamespace();
            files.mkdirs(TOP.child(name + "-after"));
            acknowledged.add(name + "-after");
            return true;
        } catch (IOException powerCut) {
            return false;
        }
    }
}
