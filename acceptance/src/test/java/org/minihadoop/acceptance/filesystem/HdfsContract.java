package org.minihadoop.acceptance.filesystem;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.contract.AbstractFSContract;
import org.apache.hadoop.fs.contract.ContractOptions;

/** What HDFS promises, as the options by which Hadoop's suites choose what to test. */
final class HdfsContract extends AbstractFSContract {
    private static final List<String> PROMISES = List.of(
            ContractOptions.IS_CASE_SENSITIVE,
            ContractOptions.REJECTS_SEEK_PAST_EOF,
            ContractOptions.RENAME_RETURNS_FALSE_IF_DEST_EXISTS,
            ContractOptions.RENAME_RETURNS_FALSE_IF_SOURCE_MISSING,
            ContractOptions.SUPPORTS_APPEND,
            ContractOptions.SUPPORTS_ATOMIC_DIRECTORY_DELETE,
            ContractOptions.SUPPORTS_ATOMIC_RENAME,
            ContractOptions.SUPPORTS_BLOCK_LOCALITY,
            ContractOptions.SUPPORTS_CONCAT,
            ContractOptions.SUPPORTS_CONTENT_CHECK,
            ContractOptions.SUPPORTS_FILE_REFERENCE,
            ContractOptions.SUPPORTS_GETFILESTATUS,
            ContractOptions.SUPPORTS_HFLUSH,
            ContractOptions.SUPPORTS_HSYNC,
            ContractOptions.SUPPORTS_SEEK,
            ContractOptions.SUPPORTS_SETTIMES,
            ContractOptions.SUPPORTS_STRICT_EXCEPTIONS,
            ContractOptions.SUPPORTS_UNBUFFER,
            ContractOptions.SUPPORTS_UNIX_PERMISSIONS,
            ContractOptions.TEST_ROOT_TESTS_ENABLED);

    private final FileSystem files;

    HdfsContract(Configuration configuration, FileSystem files) {
        super(configuration);
        this.files = files;
        PROMISES.forEach(promise -> configuration.setBoolean(getConfKey(promise), true));
    }

    @Override
    public FileSystem getTestFileSystem() {
        return files;
    }

    @Override
    public String getScheme() {
        return files.getScheme();
    }

    @Override
    public Path getTestPath() {
        return new Path("/contract");
    }
}
