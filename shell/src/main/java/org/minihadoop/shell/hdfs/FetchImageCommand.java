package org.minihadoop.shell.hdfs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.minihadoop.dfs.namenode.secondary.ImageFetch;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

final class FetchImageCommand implements Command {
    @Override
    public Syntax syntax() {
        return Syntax.of(
                        "-fetchImage",
                        "Make a checkpoint, and copy it into a local directory. It needs the cluster secret.")
                .operands("DIRECTORY", 1, 1);
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        Path directory = Files.createDirectories(Path.of(arguments.operand(0)));
        session.console().warn("Saved " + ImageFetch.into(directory, session.loadSettings()));
        return 0;
    }
}
