package org.minihadoop.shell.command;

import java.io.IOException;
import java.util.Optional;

/** One thing that a user can ask for. It is cheap to construct, since every command of a group is. */
public interface Command {
    Syntax syntax();

    /** Returns the exit code. A failure is thrown, for {@link Dispatcher} to show. */
    int run(Arguments arguments, Session session) throws IOException;

    /** Empty for those of the group that it is in. */
    default Optional<ExitCodes> exitCodes() {
        return Optional.empty();
    }

    default void printHelp(Session session) {
        session.out().line(Dispatcher.usageLine(session, syntax()));
        syntax().describe(session.out());
    }
}
