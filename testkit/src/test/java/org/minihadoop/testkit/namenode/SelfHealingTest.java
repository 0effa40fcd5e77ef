package org.minihadoop.testkit.namenode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.namenode.Clusters.TEXT;
import static org.minihadoop.testkit.namenode.Clusters.assertRefused;
import static org.minihadoop.testkit.namenode.Clusters.dfs;
import static org.minihadoop.testkit.namenode.Clusters.firstBlock;
import static org.minihadoop.testkit.namenode.Clusters.holding;
import static org.minihadoop.testkit.namenode.Clusters.impatient;
import static org.minihadoop.testkit.namenode.Clusters.path;
import static org.minihadoop.testkit.namenode.Clusters.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.namenode.balancer.Balancer;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.Space;
import org.minihadoop.testkit.TestCluster;

class SelfHealingTest {
    private static final FsPath FILE = path("/file");

    @Test
    void aBlockIsCopiedWhenItsNodeDiesAndTheSurplusGoesWhenTheNodeReturns() throws IOException {
        try (TestCluster cluster = impatient(3).start()) {
            write(dfs(cluster), FILE, 2);
            Block block = firstBlock(cluster, FILE).block();
            String lost = holding(cluster, block).get(0);

            cluster.stop(lost);
            cluster.await(
                    "two replicas again",
                    () -> holding(cluster, block).size() == 2
                            && dfs(cluster).admin().stats().underReplicated() == 0);
            cluster.start(lost);

            cluster.await("the surplus to go", () -> holding(cluster, block).size() == 2);
            assertThat(dfs(cluster).readAllBytes(FILE)).isEqualTo(TEXT);
        }
    }

    @Test
    void aReplicaThatMissedAnAppendIsReplaced() throws IOException {
        try (TestCluster cluster = impatient(2).start()) {
            write(dfs(cluster), FILE, 2);
            cluster.stop("datanode-1");
            try (FileOutput out = dfs(cluster).append(FILE)) {
                out.write(TEXT);
            }

            cluster.start("datanode-1");
            cluster.await(
                    "two good replicas",
                    () -> firstBlock(cluster, FILE).replicas().size() == 2);

            cluster.stop("datanode-2");
            assertThat(dfs(cluster).readAllBytes(FILE)).hasSize(2 * TEXT.length);
        }
    }

    @Test
    void pausingEveryDaemonForLongerThanTheDeadNodeTimeLosesNoNodeAndNoLease() throws IOException {
        AtomicLong pausedNanos = new AtomicLong();

        Clock pausable = new Clock() {
            @Override
            public long nanos() {

                return System.nanoTime() + pausedNanos.get();
            }

            @Override
            public long millis() {
                return System.currentTimeMillis()
                        + Duration.ofNanos(pausedNanos.get()).toMillis();
            }
        };
        try (TestCluster cluster = TestCluster.builder()
                        .dataNodes(2)
                        .clock(daemon -> pausable)
                        .start();
                FileOutput out = dfs(cluster).create(FILE)) {
            out.write(TEXT);
            out.hflush();
            List<Long> reportTimes = lastReportTimes(cluster);

            // From inside, a pause is a clock that has jumped with nothing done meanwhile.
            pausedNanos.set(Duration.ofHours(1).toNanos());

            // The first call's batch looks at every deadline, and the second shows what came of that.
            dfs(cluster).admin().stats();
            assertThat(lastReportTimes(cluster)).hasSize(2).isEqualTo(reportTimes);
            assertThat(dfs(cluster).isFileClosed(FILE)).isFalse();
        }
    }

    @Test
    void replicasSpanTheRacksOfAMappingFile(@TempDir Path directory) throws IOException {
        Path table = Files.createFile(directory.resolve("racks"));
        try (TestCluster cluster = TestCluster.builder()
                .dataNodes(3)
                .set("net.topology.table.file.name", table.toString())
                .start()) {
            List<DataNodeInfo> nodes = dfs(cluster).admin().dataNodes(DataNodeFilter.ALL);
            Files.writeString(
                    table,
                    nodes.get(0).id() + " /a\r\n" + nodes.get(1).id() + " /a\r\n"
                            + nodes.get(2).id() + " /b");
            for (int node = 1; node <= 3; node++) {
                cluster.restart("datanode-" + node);
            }

            for (int i = 0; i < 10; i++) {
                write(dfs(cluster), path("/file" + i), 2);

                assertThat(firstBlock(cluster, path("/file" + i)).replicas())
                        .extracting(ReplicaLocation::rack)
                        .containsExactlyInAnyOrder("/a", "/b");
            }
        }
    }

    @Test
    void aNodeInTheExcludeFileHandsOverItsBlocks(@TempDir Path directory) throws IOException {
        Path excluded = Files.createFile(directory.resolve("exclude"));
        try (TestCluster cluster =
                impatient(2).set("dfs.hosts.exclude", excluded.toString()).start()) {
            write(dfs(cluster), FILE, 1);
            LocatedBlock located = firstBlock(cluster, FILE);
            String leaving = holding(cluster, located.block()).get(0);

            Files.writeString(
                    excluded, "# Leaving today\r\n" + located.nodes().get(0).name());
            dfs(cluster).admin().refreshNodes();
            cluster.await(
                    "decommissioning to end",
                    () -> dfs(cluster).admin().dataNodes(DataNodeFilter.ALL).stream()
                            .anyMatch(node -> node.adminState() == DataNodeInfo.AdminState.DECOMMISSIONED));

            cluster.stop(leaving);
            assertThat(dfs(cluster).readAllBytes(FILE)).isEqualTo(TEXT);
        }
    }

    @Test
    void aNodeThatIsNotInTheHostsFileIsRefused(@TempDir Path directory) throws IOException {
        Path hosts = Files.writeString(directory.resolve("hosts"), "some-other-host\n");
        try (TestCluster cluster = TestCluster.builder()
                .dataNodes(0)
                .set("dfs.hosts", hosts.toString())
                .start()) {
            assertThatThrownBy(() -> cluster.start("datanode-1")).hasMessageContaining("dfs.hosts");
            // Stopped first, as the refusal may be reported a moment after the start has failed.
            cluster.stop("datanode-1");
            cluster.takeFatalError("datanode-1");
        }
    }

    @Test
    void theBalancerMovesReplicasToANewNode() throws IOException {
        try (TestCluster cluster = TestCluster.withDataNodes(1)) {
            for (int i = 0; i < 8; i++) {
                write(dfs(cluster), path("/file" + i), 1);
            }
            cluster.start("datanode-2");
            Space first = dfs(cluster).admin().stats().space();
            double oneBlockPercent = 100.0 * first.used() / 8 / first.capacity();

            assertThat(Balancer.run(cluster.settings(), Identity.current(), oneBlockPercent, round -> {}))
                    .isTrue();

            assertThat(dfs(cluster).admin().dataNodes(DataNodeFilter.LIVE))
                    .extracting(DataNodeInfo::blockCount)
                    .containsExactly(4, 4);
            assertRefused(
                    ErrorCode.ACCESS_DENIED,
                    () -> Balancer.run(cluster.settings(), Identity.of("guest"), 10, round -> {}));
        }
    }

    private static List<Long> lastReportTimes(TestCluster cluster) throws IOException {
        return dfs(cluster).admin().dataNodes(DataNodeFilter.LIVE).stream()
                .map(DataNodeInfo::lastReportMillis)
                .toList();
    }
}
