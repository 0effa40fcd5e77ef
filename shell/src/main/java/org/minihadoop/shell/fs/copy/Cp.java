package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Cp implements FileCommand {
    static final String PRESERVE = "--preserve";

    @Override
    public Syntax syntax() {
        return CopyOptions.addTo(Syntax.of("-cp", "Copy files and trees, within a file system or between two."))
                .option(
                        PRESERVE,
                        "LETTERS",
                        "Keep t times, o owner, p mode, x extended attributes. Also written as -ptopx.")
                .flag("-d", "Write under the final name from the start.")
                .attachedValue("-p", PRESERVE)
                .operands("SOURCE... DESTINATION", 2, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        try (Copier copier = new Copier(run, CopyOptions.from(arguments))) {
            Item destination = run.operands().single(arguments.lastOperand());
            copier.copy(run.expand(arguments.operandsButLast()), destination, false);
        }
    }
}
