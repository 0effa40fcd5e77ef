package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.time.Duration;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Trash;
import org.minihadoop.shell.fs.operand.FileRun;

/** The trash of the user who runs a command. */
final class OwnTrash {
    private OwnTrash() {}

    /** The interval is that of a -D option, else the NameNode's, else that of the site files. */
    static Trash of(FileSystem files, FileRun run) throws IOException {
        Duration ofServer = files instanceof DfsFileSystem distributed
                        && !run.session().overrides().containsKey(Trash.INTERVAL_KEY)
                ? distributed.serverDefaults().trashInterval()
                : Duration.ZERO;
        double minutes = run.settings().decimal(Trash.INTERVAL_KEY, 0, 0, Integer.MAX_VALUE);
        return new Trash(
                files,
                files.homeDirectory(),
                ofServer.isZero() ? Duration.ofMillis((long) (minutes * 60_000)) : ofServer);
    }
}
