package org.minihadoop.shell.fs.print;

import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;

public final class Cat implements FileCommand {
    public static final String IGNORE_CHECKSUMS = "-ignoreCrc";

    @Override
    public Syntax syntax() {
        return Syntax.of("-cat", "Print files.")
                .flag(IGNORE_CHECKSUMS, "Print damaged data too.")
                .operands("PATH...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        run.forMatches(arguments.operands(), item -> {
            try (FileInput in = item.open(!arguments.has(IGNORE_CHECKSUMS))) {
                in.transferTo((WritableByteChannel) run.out());
            }
        });
    }
}
