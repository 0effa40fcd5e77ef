package org.minihadoop.dfs.fs;

import java.util.OptionalInt;
import java.util.OptionalLong;
import org.minihadoop.dfs.protocol.Mode;

/**
 * How to make a file. The local disk has no use for replication or block size.
 *
 * @param mode before the umask is applied
 * @param replication empty for {@code dfs.replication}
 * @param blockSize empty for {@code dfs.blocksize}
 */
public record CreateOptions(
        boolean overwrite, boolean createParents, Mode mode, OptionalInt replication, OptionalLong blockSize) {
    /** Fails if the file exists. */
    public static final CreateOptions NEW =
            new CreateOptions(false, true, Mode.FILE_DEFAULT, OptionalInt.empty(), OptionalLong.empty());

    public static final CreateOptions OVERWRITE =
            new CreateOptions(true, true, Mode.FILE_DEFAULT, OptionalInt.empty(), OptionalLong.empty());

    /** Fails if the parent directory is missing. */
    public CreateOptions inExistingDirectory() {
        return new CreateOptions(overwrite, false, mode, replication, blockSize);
    }

    public CreateOptions withMode(Mode newMode) {
        return new CreateOptions(overwrite, createParents, newMode, replication, blockSize);
    }

    public CreateOptions withReplication(int newReplication) {
        return new CreateOptions(overwrite, createParents, mode, OptionalInt.of(newReplication), blockSize);
    }

    public CreateOptions withBlockSize(long newBlockSize) {
        return new CreateOptions(overwrite, createParents, mode, replication, OptionalLong.of(newBlockSize));
    }
}
