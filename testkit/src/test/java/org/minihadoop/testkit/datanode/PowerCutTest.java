package org.minihadoop.testkit.datanode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.PowerCutStorage;
import org.minihadoop.testkit.TestCluster;

/** The only DataNode loses power at each of its writes and syncs in turn, and what was not synced is torn at random. */
class PowerCutTest {
    private static final long SEED = 20;
    private static final String NODE = "datanode-1";
    private static final int SEGMENT_BYTES = 1008 * 512;

    private final PowerCutStorage storage = new PowerCutStorage();
    private final Random random = new Random(SEED);
    private final byte[] data = new byte[SEGMENT_BYTES + 5000];
    private TestCluster cluster;
    private DfsFileSystem files;
    private int promised;

    @BeforeEach
    void startCluster() throws IOException {
        random.nextBytes(data);
        cluster = TestCluster.builder()
                .set("dfs.replication", "1")
                .set("dfs.block.scanner.volume.bytes.per.second", "0")
                .storage(daemon -> daemon.equals(NODE) ? storage : Storage.disk())
                .start();
        files = (DfsFileSystem) cluster.fileSystem();
    }

    @AfterEach
    void stopCluster() throws IOException {
        cluster.close();
    }

    @Test
    void noCutCostsBytesThatWereSyncedOrClosed() throws IOException {
        boolean ranToTheEnd = false;
        for (int operations = 0; !ranToTheEnd; operations++) {
            FsPath file = FsPath.parse("/cut-" + operations);
            storage.cutAfter(operations);
            ranToTheEnd = writeWhileThereIsPower(file);
            restartAfterCut();

            cluster.await("the recovery of " + file, () -> files.recoverLease(file));
            byte[] left = files.readAllBytes(file);
            assertThat(left.length).as("%s, seed %d", file, SEED).isGreaterThanOrEqualTo(promised);
            assertThat(left).as("%s, seed %d", file, SEED).isEqualTo(Arrays.copyOf(data, left.length));
            files.delete(file);
        }
        assertThat(promised).isEqualTo(data.length);
    }

    private boolean writeWhileThereIsPower(FsPath file) throws IOException {
        promised = 0;
        FileOutput out = files.create(file);
        try {
            syncUpTo(out, 700);
            out.write(data, promised, 100);
            out.hflush();
            syncUpTo(out, 900);
            syncUpTo(out, SEGMENT_BYTES + 100);
            closeAt(out, SEGMENT_BYTES + 2000);
            out = files.append(file);
            syncUpTo(out, SEGMENT_BYTES + 2010);
            closeAt(out, data.length);
            return true;
        } catch (IOException powerIsCut) {
            out.abort();
            return false;
        }
    }

    private void syncUpTo(FileOutput out, int length) throws IOException {
        out.write(data, (int) out.position(), length - (int) out.position());
        out.hsync();
        promised = length;
    }

    private void closeAt(FileOutput out, int length) throws IOException {
        out.write(data, (int) out.position(), length - (int) out.position());
        out.close();
        promised = length;
    }

    private void restartAfterCut() throws IOException {
        storage.cut();
        cluster.stop(NODE);
        cluster.takeFatalError(NODE);
        storage.restoreTorn(random);
        cluster.start(NODE);
    }
}
