package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Concat implements FileCommand {
    private static final int LEAST_FILES = 3;

    @Override
    public Syntax syntax() {
        return Syntax.of("-concat", "Move the blocks of two or more files to the end of another in the same directory.")
                .operands("TARGET SOURCE SOURCE...", 0, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        List<Item> items = run.expand(arguments.operands());
        if (items.size() < LEAST_FILES) {
            throw new IOException("The number of source paths is less than 2.");
        }
        List<FsPath> paths = new ArrayList<>();
        for (Item item : items) {
            if (!item.isOnSameFileSystemAs(items.get(0))) {
                throw item.failure("Does not match target filesystem");
            }
            paths.add(item.fileStatus().path());
        }
        items.get(0).distributed().concat(paths.get(0), paths.subList(1, paths.size()));
    }
}
