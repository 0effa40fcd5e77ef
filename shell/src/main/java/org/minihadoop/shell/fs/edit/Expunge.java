package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Expunge implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-expunge", "Delete what has been in your trash long enough, and start the clock on the rest.")
                .flag("-immediate", "Delete all of it.")
                .option("-fs", "URI", "The file system whose trash it is.");
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        FileSystem files =
                run.operands().literal(arguments.value("-fs").orElse("/")).files();
        OwnTrash.of(files, run).expunge(arguments.has("-immediate"));
    }
}
