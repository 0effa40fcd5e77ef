package org.minihadoop.testkit.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.minihadoop.testkit.client.Samples.MEBIBYTE;
import static org.minihadoop.testkit.client.Samples.SMALL_BLOCKS;
import static org.minihadoop.testkit.client.Samples.assertFails;
import static org.minihadoop.testkit.client.Samples.assertHolds;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.datanode.DataNode;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.ClusterSpec;
import org.minihadoop.testkit.TestCluster;

class FailingNodesTest {
    private static final FsPath FILE = FsPath.parse("/file");
    private static final byte[] CONTENT = Samples.bytes(12 * MEBIBYTE + 333);

    private TestCluster cluster;
    private DfsFileSystem dfs;

    @AfterEach
    void stopCluster() throws IOException {
        cluster.close();
    }

    @ParameterizedTest(name = "flushed first: {0}, bytes afterwards: {1}")
    @CsvSource({"false, 1000000", "true, 1000000", "true, 0"})
    void writesOutliveOneNodeOfThree(boolean flushed, int rest) throws IOException {
        start(3);
        // More than a window of packets, and enough files for the node to be at every place in some pipeline.
        int first = 5 * MEBIBYTE + 700;
        Map<FsPath, FileOutput> streams = new HashMap<>();
        for (int i = 0; i < 10; i++) {
            FileOutput out = dfs.create(FILE.child("" + i));
            out.write(CONTENT, 0, first);
            if (flushed) {
                out.hflush();
            }
            streams.put(FILE.child("" + i), out);
        }

        cluster.stop("datanode-2");

        for (Map.Entry<FsPath, FileOutput> stream : streams.entrySet()) {
            try (FileOutput out = stream.getValue()) {
                out.write(CONTENT, first, rest);
            }
            assertHolds(dfs, stream.getKey(), CONTENT, first + rest);
        }
    }

    @Test
    void aSpareNodeTakesThePlaceOfOneLostAfterAFlush() throws IOException {
        start(4);
        try (FileOutput out = dfs.create(FILE)) {
            out.write(CONTENT, 0, 700);
            out.hflush();
            List<String> original = holdersOfLastBlock();
            cluster.stop(original.get(1));
            out.write(CONTENT, 700, 700);
            out.hflush();

            // Only the spare is left to go on with.
            cluster.stop(original.get(0));
            cluster.stop(original.get(2));
            out.write(CONTENT, 1400, 700);
        }

        assertHolds(dfs, FILE, CONTENT, 2100);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void writesAndAppendsWorkWithFewerNodesThanReplicas(int nodes) throws IOException {
        start(nodes);
        dfs.write(FILE, Arrays.copyOf(CONTENT, 700));
        if (nodes > 1) {
            cluster.stop("datanode-2");
        }

        try (FileOutput out = dfs.append(FILE)) {
            out.write(CONTENT, 700, MEBIBYTE);
        }
        FsPath other = FsPath.parse("/other");

        assertHolds(dfs, other, Samples.write(dfs, other, 3 * MEBIBYTE, SMALL_BLOCKS));
        assertHolds(dfs, FILE, CONTENT, 700 + MEBIBYTE);
    }

    @Test
    void aWriterThatInsistsOnAReplacementIsToldHowToDoWithout() throws IOException {
        start(TestCluster.builder().set("dfs.client.block.write.replace-datanode-on-failure.best-effort", "false"));
        dfs.write(FILE, new byte[1]);

        assertThatThrownBy(() -> dfs.append(FILE)).hasMessageContaining("best-effort");
    }

    @Test
    void aWriterThatLosesEveryNodeSaysSoAndKeepsSayingSo() throws IOException {
        start(1);
        FileOutput out = dfs.create(FILE);
        out.write(1);
        out.hflush();
        cluster.stop("datanode-1");
        out.write(2);

        assertThatThrownBy(out::hflush).hasMessageContaining("Cannot write /file: every DataNode");
        assertThatThrownBy(out::close).hasMessageContaining("Cannot write /file: every DataNode");
    }

    @Test
    void connectionsThatARestartedNodeDroppedCostNothing() throws IOException {
        start(1);
        dfs.write(FILE, Arrays.copyOf(CONTENT, 10));
        cluster.restart("datanode-1");
        assertHolds(dfs, FILE, CONTENT, 10);
        cluster.restart("datanode-1");

        dfs.write(FILE, Arrays.copyOf(CONTENT, 20));

        assertHolds(dfs, FILE, CONTENT, 20);
    }

    @Test
    void aWriteCarriesOnThroughARestartOfTheNameNode() throws IOException {
        start(3);
        try (FileOutput out = dfs.create(FILE, SMALL_BLOCKS)) {
            out.write(CONTENT, 0, MEBIBYTE + 700);
            out.hflush();
            cluster.stop(TestCluster.NAMENODE);
            Future<Integer> rest = Futures.supply(
                    task -> Threads.start("writer", task),
                    () -> out.write(ByteBuffer.wrap(CONTENT, MEBIBYTE + 700, 2 * MEBIBYTE)));
            cluster.start(TestCluster.NAMENODE);
            Futures.await(rest);
        }

        assertHolds(dfs, FILE, CONTENT, 3 * MEBIBYTE + 700);
    }

    @Test
    void anIdleWriterKeepsItsLeaseAndItsPipeline() throws IOException {
        start(TestCluster.builder()
                .set("minihadoop.client.lease.renew-interval", "50ms")
                .set("minihadoop.namenode.lease.soft-limit", "1s")
                .set("dfs.client.socket-timeout", "1s"));
        FileSystem rival = cluster.fileSystems(Identity.operatingSystemUser()).getDefault();
        try (FileOutput out = dfs.create(FILE)) {
            out.write(CONTENT, 0, 700);
            out.hflush();

            await().during(Duration.ofMillis(2500))
                    .untilAsserted(() -> assertFails(ErrorCode.ALREADY_BEING_CREATED, () -> rival.append(FILE)));
            out.write(CONTENT, 700, 700);
        }

        assertHolds(dfs, FILE, CONTENT, 1400);
    }

    @Test
    void aReadGivesUpOnASilentNodeAndNamesIt() throws IOException {
        start(1);
        dfs.write(FILE, new byte[1]);
        InetSocketAddress address = cluster.daemon("datanode-1", DataNode.class).address();
        cluster.stop("datanode-1");
        Settings impatient = cluster.settings().with("dfs.client.socket-timeout", "200ms");
        try (ServerSocket silent = new ServerSocket();
                FileSystems clients = new FileSystems(impatient, Identity.current())) {
            silent.bind(address);

            assertThatThrownBy(() -> clients.getDefault().readAllBytes(FILE))
                    .hasMessageContaining(address.getPort() + ": it was silent for 200 ms");
        }
    }

    @Test
    void aReadFallsOverInMidBlock() throws IOException {
        start(2);
        dfs.write(FILE, CONTENT);
        try (FileInput in = dfs.open(FILE)) {
            ByteArrayOutputStream read = new ByteArrayOutputStream();
            read.write(in.readNBytes(100));
            cluster.restart("datanode-1");
            cluster.stop("datanode-2");
            read.write(in.readAllBytes());

            assertThat(Arrays.mismatch(read.toByteArray(), CONTENT)).isEqualTo(-1);
        }
    }

    @Test
    void aDamagedReplicaIsPassedOverAndReplaced() throws IOException {
        start(2);
        byte[] content = Samples.write(dfs, FILE, MEBIBYTE, CreateOptions.NEW.withReplication(2));
        cluster.await(
                "both replicas", () -> dfs.blockLocations(FILE).get(0).hosts().size() == 2);
        byte[] intact = damage("datanode-1");

        // The NameNode shuffles the replicas, so any one read may miss the damaged one.
        cluster.await("a fresh copy", () -> {
            assertHolds(dfs, FILE, content);
            return holdsReplica("datanode-1", intact);
        });
    }

    @Test
    void aFileWhoseOnlyReplicaIsDamagedCanOnlyBeReadUnverified() throws IOException {
        start(1);
        byte[] content = Samples.write(dfs, FILE, MEBIBYTE, CreateOptions.NEW);
        damage("datanode-1");

        assertFails(ErrorCode.BAD_CHECKSUM, () -> dfs.readAllBytes(FILE));
        try (FileInput in = dfs.openUnverified(FILE)) {
            assertThat(Arrays.mismatch(in.readAllBytes(), content)).isPositive();
        }
    }

    private void start(int nodes) throws IOException {
        start(TestCluster.builder().dataNodes(nodes));
    }

    private void start(ClusterSpec spec) throws IOException {
        cluster = spec.start();
        dfs = (DfsFileSystem) cluster.fileSystem();
    }

    private List<String> holdersOfLastBlock() throws IOException {
        List<DataNodeId> nodes = dfs.locatedStatus(FILE)
                .blocks()
                .orElseThrow()
                .lastBlock()
                .orElseThrow()
                .nodes();
        return cluster.runningDaemons().stream()
                .filter(name -> name.startsWith("datanode"))
                .filter(name ->
                        nodes.contains(cluster.daemon(name, DataNode.class).id()))
                .toList();
    }

    /** Flips a bit in the middle of the node's one replica, and gives what the replica's file held before. */
    private byte[] damage(String node) throws IOException {
        Path replica = replicasOf(node).get(0);
        byte[] intact = Files.readAllBytes(replica);
        byte[] damaged = intact.clone();
        damaged[damaged.length / 2] ^= 1;
        Files.write(replica, damaged);
        return intact;
    }

    private boolean holdsReplica(String node, byte[] intact) {
        try {
            List<Path> replicas = replicasOf(node);
            int middle = intact.length / 2;
            return replicas.size() == 1 && Files.readAllBytes(replicas.get(0))[middle] == intact[middle];
        } catch (IOException | UncheckedIOException e) {
            // The node is moving its files about at this moment.
            return false;
        }
    }

    private List<Path> replicasOf(String node) throws IOException {
        try (Stream<Path> all = Files.walk(cluster.directoryOf(node))) {
            return all.filter(path -> path.toFile().length() >= MEBIBYTE).toList();
        }
    }
}
