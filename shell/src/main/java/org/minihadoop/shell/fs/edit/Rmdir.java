package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.fs.operand.FileCommand;
import org.minihadoop.shell.fs.operand.FileRun;
import org.minihadoop.shell.fs.operand.Reason;

public final class Rmdir implements FileCommand {
    private static final String LENIENT = "--ignore-fail-on-non-empty";

    @Override
    public Syntax syntax() {
        return Syntax.of("-rmdir", "Delete empty directories.")
                .flag(LENIENT, "Say nothing of one that is not empty.")
                .operands("DIRECTORY...", 1, Syntax.MANY);
    }

    @Override
    public void run(Arguments arguments, FileRun run) throws IOException {
        run.forMatches(arguments.operands(), item -> {
            if (!item.status().isDirectory()) {
                throw item.failure(Reason.NOT_DIRECTORY);
            }
            if (item.children().isEmpty()) {
                item.files().delete(item.path());
            } else if (!arguments.has(LENIENT)) {
                throw item.failure("Directory is not empty");
            }
        });
    }
}
