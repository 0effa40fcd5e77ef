package org.minihadoop.dfs.protocol;

import java.util.Optional;

/** A status, with the file's blocks if they were asked for. A directory has none. */
public record LocatedStatus(FileStatus status, Optional<LocatedBlocks> blocks) {
    public static LocatedStatus withoutBlocks(FileStatus status) {
        return new LocatedStatus(status, Optional.empty());
    }
}
