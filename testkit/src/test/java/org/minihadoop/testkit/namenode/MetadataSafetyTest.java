package org.minihadoop.testkit.namenode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.namenode.Clusters.TEXT;
import static org.minihadoop.testkit.namenode.Clusters.dfs;
import static org.minihadoop.testkit.namenode.Clusters.flipByte;
import static org.minihadoop.testkit.namenode.Clusters.impatient;
import static org.minihadoop.testkit.namenode.Clusters.path;
import static org.minihadoop.testkit.namenode.Clusters.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.NameNodeFormat;
import org.minihadoop.dfs.namenode.editlog.LogTail;
import org.minihadoop.dfs.namenode.editlog.Segment;
import org.minihadoop.dfs.namenode.secondary.CheckpointImport;
import org.minihadoop.dfs.namenode.secondary.SecondaryNameNode;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.ClusterSpec;
import org.minihadoop.testkit.TestCluster;

class MetadataSafetyTest {
    private static final String NAMENODE = TestCluster.NAMENODE;
    private static final FsPath EARLY = path("/early");
    private static final FsPath LATE = path("/late");

    @Test
    void imagesAreSavedByEditCountWhileWritesGoOnAndOldOnesArePrunedWithTheirSegments() throws IOException {
        try (TestCluster cluster =
                nameNodeAlone().set("dfs.namenode.checkpoint.txns", "10").start()) {
            Set<Path> imagesSeen = new HashSet<>();
            AtomicInteger made = new AtomicInteger();
            cluster.await("four images", () -> {
                dfs(cluster).mkdirs(EARLY.child("d" + made.incrementAndGet()));
                imagesSeen.addAll(images(cluster.directoryOf(NAMENODE)));
                return imagesSeen.size() >= 4;
            });

            cluster.stop(NAMENODE);
            assertThat(images(cluster.directoryOf(NAMENODE))).hasSize(2);
            assertThat(segments(cluster.directoryOf(NAMENODE)).get(0).firstTxid())
                    .isGreaterThan(1);
            cluster.start(NAMENODE);
            assertThat(dfs(cluster).list(EARLY)).hasSize(made.get());
        }
    }

    @Test
    void otherOperatingSystemUsersCannotReadAnImage() throws IOException {
        try (TestCluster cluster = nameNodeAlone().start()) {
            dfs(cluster).admin().saveNamespace();

            assertThat(FileTrees.children(images(cluster.directoryOf(NAMENODE)).get(0)))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file))
                            .allMatch(right -> right.name().startsWith("OWNER")));
        }
    }

    @Test
    void anImageIsSavedByTime() throws IOException {
        try (TestCluster cluster =
                impatient(0).set("dfs.namenode.checkpoint.period", "100ms").start()) {
            cluster.await(
                    "an image", () -> !images(cluster.directoryOf(NAMENODE)).isEmpty());
        }
    }

    @Test
    void aDamagedImageIsSetAsideForTheOneBefore() throws IOException {
        try (TestCluster cluster = nameNodeAlone().start()) {
            for (FsPath directory : List.of(EARLY, LATE)) {
                dfs(cluster).mkdirs(directory);
                dfs(cluster).admin().saveNamespace();
            }
            cluster.stop(NAMENODE);
            Path newest = images(cluster.directoryOf(NAMENODE)).get(1);
            damageATable(newest);

            cluster.start(NAMENODE);

            assertThat(dfs(cluster).exists(LATE)).isTrue();
            assertThat(newest.resolveSibling("damaged_" + newest.getFileName())).exists();
        }
    }

    @Test
    void damageInTheMiddleOfTheLogStopsTheStartWithFileAndOffset() throws IOException {
        try (TestCluster cluster = nameNodeAlone().start()) {
            dfs(cluster).mkdirs(EARLY);
            cluster.stop(NAMENODE);
            Path segment = segments(cluster.directoryOf(NAMENODE)).get(0).file();

            flipByte(segment, 50);

            assertThatThrownBy(() -> cluster.start(NAMENODE))
                    .hasMessageContainingAll(segment + " is damaged at offset 8", "-importCheckpoint");
        }
    }

    @Test
    void eitherOfTwoNameDirectoriesRestoresTheOther(@TempDir Path disks) throws IOException {
        Path first = disks.resolve("first");
        Path second = disks.resolve("second");
        try (TestCluster cluster = nameNodeAlone()
                .set("dfs.namenode.name.dir", first + "," + second)
                .start()) {
            dfs(cluster).mkdirs(EARLY);
            dfs(cluster).admin().saveNamespace();
            dfs(cluster).mkdirs(LATE);

            cluster.stop(NAMENODE);
            FileTrees.delete(first);
            cluster.start(NAMENODE);
            dfs(cluster).mkdirs(LATE.child("later"));
            cluster.stop(NAMENODE);
            flipByte(segments(second).get(1).file(), 20);
            cluster.start(NAMENODE);
            cluster.stop(NAMENODE);
            FileTrees.delete(first);
            cluster.start(NAMENODE);

            assertThat(dfs(cluster).exists(EARLY)).isTrue();
            assertThat(dfs(cluster).exists(LATE.child("later"))).isTrue();
        }
    }

    @Test
    void theSecondaryFollowsTheLogAndAnImportBringsTheClusterBack() throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(1)) {
            write(dfs(cluster), EARLY, 1);
            try (SecondaryNameNode secondary = startSecondary(cluster)) {
                Futures.await(secondary.ready());
                assertThat(images(cluster.directoryOf(NAMENODE)))
                        .as("the checkpoint that it triggered")
                        .hasSize(1);
                write(dfs(cluster), LATE, 1);
                awaitFollowed(cluster);
            }
            assertThatThrownBy(() -> importCheckpoint(cluster)).hasMessageContaining("in use");
            cluster.stop(NAMENODE);
            assertThatThrownBy(() -> importCheckpoint(cluster)).hasMessageContaining("is not empty");
            FileTrees.delete(cluster.directoryOf(NAMENODE));

            importCheckpoint(cluster);
            cluster.start(NAMENODE);

            assertThat(dfs(cluster).readAllBytes(EARLY)).isEqualTo(TEXT);
            assertThat(dfs(cluster).readAllBytes(LATE)).isEqualTo(TEXT);
        }
    }

    @Test
    void theSecondaryKeepsItsCopyWhenTheNameNodeIsFormattedByMistake() throws IOException {
        try (TestCluster cluster = nameNodeAlone().start()) {
            dfs(cluster).mkdirs(EARLY);
            try (SecondaryNameNode secondary = startSecondary(cluster)) {
                Futures.await(secondary.ready());
                cluster.stop(NAMENODE);
                NameNodeFormat.format(cluster.settingsOf(NAMENODE), Storage.disk(), true);
                cluster.start(NAMENODE);
                cluster.await(
                        "the copy to be set aside",
                        () -> !kept(cluster, "superseded_").isEmpty());
            }
            cluster.stop(NAMENODE);
            FileTrees.delete(cluster.directoryOf(NAMENODE));

            CheckpointImport.run(
                    cluster.settingsOf(NAMENODE)
                            .with(
                                    "dfs.namenode.checkpoint.dir",
                                    kept(cluster, "superseded_").get(0).toString()),
                    Storage.disk());
            cluster.start(NAMENODE);

            assertThat(dfs(cluster).exists(EARLY)).isTrue();
        }
    }

    @Test
    void theSecondaryTakesNoImageThatFailsItsChecksums() throws IOException {
        try (TestCluster cluster = nameNodeAlone().start()) {
            dfs(cluster).admin().saveNamespace();
            damageATable(images(cluster.directoryOf(NAMENODE)).get(0));

            try (SecondaryNameNode secondary = startSecondary(cluster)) {
                cluster.await("a try", () -> !kept(cluster, "copy_").isEmpty());
                assertThat(secondary.ready()).isNotDone();
            }

            assertThatThrownBy(() -> importCheckpoint(cluster)).hasMessageContaining("holds no checkpoint");
        }
    }

    private static void damageATable(Path image) throws IOException {
        flipByte(
                FileTrees.children(image).stream()
                        .filter(file -> file.toString().endsWith(".sst"))
                        .findFirst()
                        .orElseThrow(),
                10);
    }

    private static ClusterSpec nameNodeAlone() {
        return TestCluster.builder().dataNodes(0);
    }

    private static Settings withSecondary(TestCluster cluster) {
        return cluster.settingsOf(NAMENODE)
                .with(
                        "dfs.namenode.checkpoint.dir",
                        cluster.directoryOf("secondary").toString())
                .with("minihadoop.secondary.follow.interval", "10ms");
    }

    private static SecondaryNameNode startSecondary(TestCluster cluster) throws IOException {
        return SecondaryNameNode.start(withSecondary(cluster), DaemonContext.system(Throwable::printStackTrace));
    }

    private static void importCheckpoint(TestCluster cluster) throws IOException {
        CheckpointImport.run(withSecondary(cluster), Storage.disk());
    }

    private static void awaitFollowed(TestCluster cluster) throws IOException {
        long lastTxid = dfs(cluster).admin().rollEdits() - 1;
        cluster.await(
                "the secondary to catch up",
                () -> LogTail.highestTxid(kept(cluster, "copy_").get(0).resolve("edits")) == lastTxid);
    }

    private static List<Path> kept(TestCluster cluster, String prefix) throws IOException {
        return startingWith(cluster.directoryOf("secondary"), prefix);
    }

    private static List<Path> images(Path nameDirectory) throws IOException {
        return startingWith(nameDirectory.resolve("images"), "fsimage_");
    }

    private static List<Segment> segments(Path nameDirectory) throws IOException {
        return Segment.in(nameDirectory.resolve("edits"));
    }

    private static List<Path> startingWith(Path directory, String prefix) throws IOException {
        return FileTrees.children(directory).stream()
                .filter(path -> path.getFileName().toString().startsWith(prefix))
                .toList();
    }
}
