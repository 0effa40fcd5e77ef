package org.minihadoop.acceptance.filesystem;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.contract.AbstractFSContract;
import org.apache.hadoop.fs.contract.ContractOptions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/** The stock WebHDFS client. */
class WebHdfsContractTest extends ContractSuites {
    /**
     * No server can pass the first two, which fail inside the client. The third wants an end of file where WebHDFS, Hadoop's
     * too, refuses the offset.
     */
    private static final Set<String> NOT_FOR_THIS_CLIENT =
            Set.of("testNegativeSeek", "testSeekReadClosedFile", "testSeekPastEndOfFileThenReseekAndRead");

    private static FileSystem files;

    @BeforeAll
    static void openClient() throws IOException {
        Configuration configuration = cluster.stockConfiguration();
        files = FileSystem.newInstance(
                URI.create("webhdfs://" + configuration.get("dfs.namenode.http-address")), configuration);
    }

    @AfterAll
    static void closeClient() throws IOException {
        files.close();
    }

    @BeforeEach
    void skipWhatTheClientCannotDo(TestInfo test) {
        assumeFalse(
                NOT_FOR_THIS_CLIENT.contains(test.getTestMethod().orElseThrow().getName()));
    }

    @Override
    AbstractFSContract contract(Configuration configuration) {
        HdfsContract contract = new HdfsContract(configuration, files);
        // That client has no flush, sends a file only as it closes it, and checks a position only when it reads.
        for (String promise : List.of(
                ContractOptions.SUPPORTS_HFLUSH,
                ContractOptions.SUPPORTS_HSYNC,
                ContractOptions.REJECTS_SEEK_PAST_EOF,
                ContractOptions.SUPPORTS_STRICT_EXCEPTIONS)) {
            configuration.setBoolean(contract.getConfKey(promise), false);
        }
        configuration.setBoolean(contract.getConfKey(ContractOptions.CREATE_VISIBILITY_DELAYED), true);
        return contract;
    }
}
