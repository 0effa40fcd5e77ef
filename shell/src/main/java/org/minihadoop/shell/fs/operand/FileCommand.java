package org.minihadoop.shell.fs.operand;

import java.io.IOException;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.ExitCodes;
import org.minihadoop.shell.command.Session;

/** A command on files. It fails if any one of them does, but goes on to the others first. */
public interface FileCommand extends Command {
    void run(Arguments arguments, FileRun run) throws IOException;

    @Override
    default int run(Arguments arguments, Session session) throws IOException {
        try (FileRun run = new FileRun(session)) {
            run(arguments, run);
            return run.hasFailed() ? failureCode() : 0;
        }
    }

    default int failureCode() {
        return ExitCodes.FILE_COMMANDS.failure();
    }
}
