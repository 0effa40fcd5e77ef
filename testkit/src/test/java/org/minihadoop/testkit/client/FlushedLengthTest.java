package org.minihadoop.testkit.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.testkit.PowerCutStorage;
import org.minihadoop.testkit.TestCluster;

class FlushedLengthTest {
    private static final String NODE = "datanode-1";
    private static final FsPath FILE = FsPath.parse("/log");

    @Test
    void aReaderSeesFlushedBytesThatOneNodeLostInAPowerCut() throws IOException {
        PowerCutStorage storage = new PowerCutStorage();
        byte[] data = new byte[3000];
        new Random(1).nextBytes(data);
        try (TestCluster cluster = TestCluster.builder()
                .dataNodes(2)
                .storage(daemon -> daemon.equals(NODE) ? storage : Storage.disk())
                .start()) {
            FileOutput out = cluster.fileSystem().create(FILE);
            out.write(data, 0, 1000);
            out.hsync();
            out.write(data, 1000, 2000);
            out.hflush();
            out.abort();

            storage.cut();
            cluster.stop(NODE);
            cluster.takeFatalError(NODE);
            storage.restore();
            cluster.start(NODE);

            // Each reader gets the nodes in an order of its own.
            for (int reader = 0; reader < 20; reader++) {
                assertThat(cluster.fileSystem().readAllBytes(FILE)).isEqualTo(data);
            }
        }
    }
}
