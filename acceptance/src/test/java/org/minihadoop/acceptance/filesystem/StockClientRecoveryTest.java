package org.minihadoop.acceptance.filesystem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.client.HdfsDataOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;

/** Hadoop's own client, with the cluster's settings, while our daemons are killed under it. */
class StockClientRecoveryTest {
    private static final byte[] CONTENT = new byte[3 << 20];
    private static final int FIRST = 1_000_001;
    private static final List<String> DATANODES = List.of("datanode-1", "datanode-2", "datanode-3");

    private static MiniHadoopCluster cluster;

    private DistributedFileSystem files;

    @BeforeAll
    static void startCluster(@TempDir java.nio.file.Path directory) throws IOException {
        new Random(1).nextBytes(CONTENT);
        cluster = MiniHadoopCluster.start(directory, DATANODES.size(), Map.of("dfs.blocksize", "2m"));
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @BeforeEach
    void connect() throws IOException {
        files = (DistributedFileSystem) cluster.stockFileSystem();
    }

    @AfterEach
    void restartWhatWasKilled() throws IOException {
        files.close();
        for (String node : DATANODES) {
            if (!cluster.daemons().containsKey(node)) {
                cluster.restart(node);
            }
        }
    }

    @Test
    void writesGoOnWhenOneNodeOfThreeIsKilled() throws IOException {
        // Enough files for the node to be first, second and last in some pipeline.
        Map<Path, FSDataOutputStream> streams = new LinkedHashMap<>();
        for (int i = 0; i < 12; i++) {
            Path file = new Path("/pipeline/" + i);
            FSDataOutputStream out = flushedStart(file);
            assertThat(((HdfsDataOutputStream) out).getCurrentBlockReplication())
                    .isEqualTo(3);
            streams.put(file, out);
        }

        cluster.kill("datanode-2");

        for (Map.Entry<Path, FSDataOutputStream> stream : streams.entrySet()) {
            finish(stream.getValue());
            assertHolds(files, stream.getKey(), CONTENT.length);
        }
    }

    @Test
    void anAppendWorksWithANodeDownAndItsStaleReplicaIsNeverRead() throws IOException {
        Path file = new Path("/append");
        flushedStart(file).close();
        cluster.kill("datanode-3");

        finish(files.append(file));
        cluster.restart("datanode-3");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Stream.of(files.getFileBlockLocations(file, 0, CONTENT.length))
                        .allMatch(block -> block.getStorageIds().length == 3));
        cluster.kill("datanode-1");
        cluster.kill("datanode-2");

        assertHolds(files, file, CONTENT.length);
    }

    @Test
    void recoveringALeaseTakesOneCallKeepsWhatWasFlushedAndFencesTheWriter() throws IOException {
        Path file = new Path("/lease");
        FSDataOutputStream ousted = flushedStart(file);
        // The NameNode hears only of a block's first flush.
        ousted.write(CONTENT, FIRST, 100);
        ousted.hflush();

        try (DistributedFileSystem other = (DistributedFileSystem) cluster.stockFileSystem()) {
            assertHolds(other, file, FIRST + 100);
            assertThat(other.recoverLease(file)).isTrue();

            assertThatThrownBy(() -> finish(ousted)).isInstanceOf(IOException.class);
            assertThat(other.getFileStatus(file).getLen()).isEqualTo(FIRST + 100);
            assertHolds(other, file, FIRST + 100);
        }
    }

    @Test
    void aWriteCarriesOnAfterTheNameNodeIsKilledAndRestarted() throws IOException {
        Path file = new Path("/restart");
        // Without this, Hadoop's client gives up on a call whose connection breaks, on any cluster.
        Configuration retrying = cluster.stockConfiguration();
        retrying.setBoolean("dfs.client.retry.policy.enabled", true);
        retrying.set("dfs.client.retry.policy.spec", "100,100");
        files.close();
        files = (DistributedFileSystem) FileSystem.newInstance(retrying);
        FSDataOutputStream out = flushedStart(file);

        cluster.kill("namenode");
        cluster.restart("namenode");
        finish(out);

        assertHolds(files, file, CONTENT.length);
    }

    private FSDataOutputStream flushedStart(Path file) throws IOException {
        FSDataOutputStream out = files.create(file);
        out.write(CONTENT, 0, FIRST);
        out.hflush();
        return out;
    }

    private static void finish(FSDataOutputStream out) throws IOException {
        int written = (int) out.getPos();
        out.write(CONTENT, written, CONTENT.length - written);
        out.close();
    }

    private static void assertHolds(FileSystem files, Path file, int length) throws IOException {
        try (FSDataInputStream in = files.open(file)) {
            byte[] found = in.readAllBytes();
            assertThat(Arrays.mismatch(found, 0, found.length, CONTENT, 0, length))
                    .as("first difference in %s", file)
                    .isEqualTo(-1);
        }
    }
}
