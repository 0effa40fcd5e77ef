package org.minihadoop.testkit.namenode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.namenode.Clusters.TEXT;
import static org.minihadoop.testkit.namenode.Clusters.copyTree;
import static org.minihadoop.testkit.namenode.Clusters.dfs;
import static org.minihadoop.testkit.namenode.Clusters.firstBlock;
import static org.minihadoop.testkit.namenode.Clusters.holding;
import static org.minihadoop.testkit.namenode.Clusters.impatient;
import static org.minihadoop.testkit.namenode.Clusters.path;
import static org.minihadoop.testkit.namenode.Clusters.replicasIn;
import static org.minihadoop.testkit.namenode.Clusters.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.namenode.NameNodeFormat;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.testkit.TestCluster;

class RestartTest {
    private static final FsPath FILE = path("/file");

    @Test
    void dataNodesRegisterAgainAndAWriterCarriesOn() throws IOException {
        try (TestCluster cluster =
                TestCluster.builder().dataNodes(2).set("dfs.blocksize", "1m").start()) {
            byte[] bytes = new byte[3 << 20];
            new Random(1).nextBytes(bytes);
            try (FileOutput out = dfs(cluster).create(FILE)) {
                out.write(bytes, 0, bytes.length / 2);
                out.hflush();

                cluster.restart(TestCluster.NAMENODE);

                out.write(bytes, bytes.length / 2, bytes.length / 2);
            }
            assertThat(dfs(cluster).readAllBytes(FILE)).isEqualTo(bytes);
        }
    }

    @Test
    void leaseRecoveryAfterARestartKeepsWhatWasFlushedAndShutsOutTheWriter() throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(2)) {
            FileOutput out = dfs(cluster, Identity.operatingSystemUser()).create(FILE);
            out.write(TEXT);
            out.hflush();
            out.write(TEXT);
            out.hflush();
            cluster.restart(TestCluster.NAMENODE);

            assertThat(dfs(cluster).recoverLease(FILE)).isTrue();

            assertThatThrownBy(() -> {
                        out.write(TEXT);
                        out.close();
                    })
                    .isInstanceOf(IOException.class);
            assertThat(dfs(cluster).readAllBytes(FILE)).hasSize(2 * TEXT.length);
        }
    }

    @Test
    void safeModeNamesTheMissingFileAndTheWaysOutAndEndsWhenItsNodeIsBack() throws IOException {
        try (TestCluster cluster = impatient(1).start()) {
            write(dfs(cluster), FILE, 1);
            cluster.stop("datanode-1");
            cluster.restart(TestCluster.NAMENODE);

            assertThatThrownBy(() -> dfs(cluster).mkdirs(path("/new")))
                    .hasMessageContainingAll("safe mode", "/file", "Start the DataNodes", "-safemode leave");

            cluster.start("datanode-1");
            assertThat(dfs(cluster).admin().safeMode(SafeModeAction.GET)).isFalse();
        }
    }

    @Test
    void aNodeOfAnotherClusterIsRefusedWithBothIdsAndDeletesNothing() throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(1)) {
            write(dfs(cluster), FILE, 1);
            Block block = firstBlock(cluster, FILE).block();
            String oldId = VersionFile.read(cluster.directoryOf(TestCluster.NAMENODE), 1)
                    .orElseThrow()
                    .fact("clusterId");
            cluster.stop(TestCluster.NAMENODE);
            String newId = NameNodeFormat.format(cluster.settingsOf(TestCluster.NAMENODE), Storage.disk(), true);

            cluster.start(TestCluster.NAMENODE);

            cluster.await(
                    "the refusal",
                    () -> cluster.takeFatalError("datanode-1")
                            .filter(refusal ->
                                    String.valueOf(refusal.getMessage()).matches(".*" + oldId + ".*" + newId + ".*"))
                            .isPresent());
            assertThat(holding(cluster, block)).containsExactly("datanode-1");
        }
    }

    @Test
    void aNameNodeStartedFromABackupQuarantinesLaterReplicasAndReusesNoId() throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(1)) {
            Path names = cluster.directoryOf(TestCluster.NAMENODE);
            dfs(cluster).mkdirs(path("/before"));
            copyTree(names, cluster.directoryOf("backup"));
            write(dfs(cluster), FILE, 1);
            Block later = firstBlock(cluster, FILE).block();
            cluster.stop("datanode-1");
            cluster.stop(TestCluster.NAMENODE);
            FileTrees.delete(names);
            Files.move(cluster.directoryOf("backup"), names);

            cluster.start(TestCluster.NAMENODE);
            cluster.start("datanode-2");
            write(dfs(cluster), FILE, 1);
            cluster.start("datanode-1");

            Block next = firstBlock(cluster, FILE).block();
            assertThat(next.id()).isGreaterThan(later.id());
            assertThat(next.generationStamp()).isGreaterThan(later.generationStamp());
            cluster.await(
                    "the quarantine",
                    () -> replicasIn(cluster.directoryOf("datanode-1"), later).stream()
                            .anyMatch(Clusters::isQuarantined));
        }
    }
}
