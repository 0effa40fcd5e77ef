package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Reason;

public final class Mkdir implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-mkdir", "Make directories.")
                .flag("-p", "Make missing parents too, and accept a directory that exists.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        boolean withParents = arguments.has("-p");
        run.forMatches(arguments.operands(), item -> {
            if (item.exists() && !item.isDirectory()) {
                throw item.failure(Reason.NOT_DIRECTORY);
            }
            if (item.exists() && !withParents) {
                throw item.failure(Reason.EXISTS);
            }
            if (!withParents && !item.files().exists(item.path().parent())) {
                throw Reason.failure(item.files().locate(item.path().parent()).toString(), Reason.MISSING);
            }
            if (!item.exists()) {
                item.files().mkdirs(item.path());
            }
        });
    }
}
