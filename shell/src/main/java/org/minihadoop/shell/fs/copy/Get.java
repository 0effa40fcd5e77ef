package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;
import org.minihadoop.shell.fs.print.Cat;

/** {@code -get} and its other name. */
public record Get(String name) implements FileCommand {
    @Override
    public Syntax syntax() {
        return CopyOptions.addTo(Syntax.of(name, "Copy files and trees out to the local disk."))
                .flag("-crc", "Write a .NAME.crc file of checksums beside each.")
                .flag(Cat.IGNORE_CHECKSUMS, "Copy damaged data too.")
                .operands("PATH... [LOCAL]", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        boolean hasDestination = arguments.operands().size() > 1;
        try (Copier copier = new Copier(run, CopyOptions.from(arguments))) {
            Item destination = run.operands().local(hasDestination ? arguments.lastOperand() : ".");
            copier.copy(
                    run.expand(hasDestination ? arguments.operandsButLast() : arguments.operands()),
                    destination,
                    false);
        }
    }
}
