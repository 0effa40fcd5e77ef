package org.minihadoop.dfs.namenode.operations;

import java.util.Set;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/**
 * A request to create a file.
 *
 * @param mode with the client's umask already applied
 */
public record NewFile(FsPath path, Mode mode, int replication, long blockSize, Set<Option> options) {
    public enum Option {
        /** Without this, there must be a file to overwrite. */
        CREATE,
        OVERWRITE,
        CREATE_PARENTS
    }
}
