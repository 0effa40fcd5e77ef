package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Polling;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Item;

public final class Truncate implements FileCommand {
    @Override
    public Syntax syntax() {
        return Syntax.of("-truncate", "Cut files to a length in bytes.")
                .flag("-w", "Wait until a file that is cut inside a block can be written again.")
                .operands("LENGTH PATH...", 2, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        long length = Arguments.number("The length", arguments.operand(0), 0, Long.MAX_VALUE);
        String toLength = " to length: " + length;
        List<Item> unfinished = new ArrayList<>();
        run.forMatches(arguments.operandsFrom(1), item -> {
            if (length > item.fileStatus().length()) {
                throw new UsageException("Cannot truncate to a larger file size. Current size: "
                        + item.status().length() + ", truncate size: " + length + ".");
            }
            if (item.files().truncate(item.path(), length)) {
                run.out().line("Truncated " + item.shown() + toLength);
            } else if (arguments.has("-w")) {
                unfinished.add(item);
            } else {
                run.out()
                        .line("Truncating " + item.shown() + toLength
                                + ". Wait for block recovery to complete before further updating this file.");
            }
        });
        run.forEach(unfinished, item -> {
            run.out().line("Waiting for " + item.shown() + " ...");
            run.out().flush();
            Polling.until(() -> item.distributed().isFileClosed(item.path()));
            run.out().line("Truncated " + item.shown() + toLength);
        });
    }
}
