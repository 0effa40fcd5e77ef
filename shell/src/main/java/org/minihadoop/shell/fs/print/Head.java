package org.minihadoop.shell.fs.print;

import java.io.IOException;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Head implements FileCommand {
    static final int BYTES = 1024;

    @Override
    public Syntax syntax() {
        return Syntax.of("-head", "Print the first kilobyte of a file.").operands("FILE", 1, 1);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        try (FileInput in = run.operands().literal(arguments.operand(0)).open(true)) {
            run.out().write(in.readNBytes(BYTES));
        }
    }
}
