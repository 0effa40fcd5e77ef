package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.Destination;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;
import org.minihadoop.shell.fs.operand.Reason;

public final class Mv implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-mv", "Rename a path, or move paths into a directory, within one file system.")
                .operands("SOURCE... DESTINATION", 2, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        Item destination = run.operands().single(arguments.lastOperand());
        List<Item> sources = run.expand(arguments.operandsButLast());
        Destination.check(destination, sources.size(), false);
        run.forEach(sources, source -> {
            Item target = Destination.targetOf(source, destination);
            if (!source.isOnSameFileSystemAs(target)) {
                throw source.failure("Does not match target filesystem");
            }
            if (target.exists()) {
                throw target.failure(Reason.EXISTS);
            }
            source.files().rename(source.path(), target.path());
        });
    }
}
