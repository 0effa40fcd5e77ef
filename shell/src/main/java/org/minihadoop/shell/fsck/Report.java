package org.minihadoop.shell.fsck;

import java.io.IOException;
import org.minihadoop.dfs.protocol.FsPath;

/** One way of showing a check as it goes. */
interface Report {
    /** How much is shown of a healthy file. Each level adds to the one before. */
    enum Detail {
        NONE,
        FILES,
        BLOCKS,
        LOCATIONS,
        RACKS;

        boolean includes(Detail other) {
            return compareTo(other) >= 0;
        }
    }

    default void directory(FsPath path) throws IOException {}

    void file(FileHealth file) throws IOException;

    /** Returns the exit code. */
    int end(FsPath root, Tally tally) throws IOException;
}
