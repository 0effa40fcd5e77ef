package org.minihadoop.acceptance.filesystem;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.SafeModeAction;
import org.apache.hadoop.fs.contract.AbstractFSContract;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;

/** The stock client on a cluster of ours, which is not shared because the suites empty the root and enter safe mode. */
class HdfsContractTest extends ContractSuites {
    /** As small as in Hadoop's own run, so that the suites' files span many blocks. */
    private static final String BLOCK_SIZE = "1024";

    private static MiniHadoopCluster cluster;
    private static DistributedFileSystem files;

    @BeforeAll
    static void startCluster(@TempDir Path directory) throws IOException {
        cluster = MiniHadoopCluster.start(
                directory,
                2,
                Map.of(
                        "dfs.blocksize",
                        BLOCK_SIZE,
                        "dfs.namenode.fs-limits.min-block-size",
                        BLOCK_SIZE,
                        "dfs.replication",
                        "2"));
        files = (DistributedFileSystem) cluster.stockFileSystem();
    }

    @AfterAll
    static void stopCluster() throws IOException {
        files.close();
        cluster.close();
    }

    @AfterEach
    void leaveSafeMode() throws IOException {
        files.setSafeMode(SafeModeAction.LEAVE);
    }

    @Override
    AbstractFSContract contract(Configuration configuration) {
        return new HdfsContract(configuration, files);
    }
}
