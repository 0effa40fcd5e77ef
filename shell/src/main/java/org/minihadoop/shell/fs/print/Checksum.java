package org.minihadoop.shell.fs.print;

import java.io.IOException;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.reading.FileChecksum;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Checksum implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of(
                        "-checksum",
                        "Print the checksum of each file, of the kind that dfs.checksum.combine.mode names.")
                .flag("-v", "Print its block size too.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        FileChecksum.Kind kind = FileChecksum.Kind.from(run.settings());
        run.forMatches(arguments.operands(), item -> {
            FileStatus status = item.fileStatus();
            String value = "NONE";
            if (item.files() instanceof DfsFileSystem distributed) {
                FileChecksum checksum = distributed.checksum(status.path(), kind);
                value = checksum.algorithm() + "\t" + checksum.hex();
            }
            run.out()
                    .line(item.shown() + "\t" + value
                            + (arguments.has("-v") ? "\tBlockSize=" + status.blockSize() : ""));
        });
    }
}
