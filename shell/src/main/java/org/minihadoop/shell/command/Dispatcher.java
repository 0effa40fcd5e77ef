package org.minihadoop.shell.command;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Runs a command, and is the one place where a failure becomes a line and an exit code. */
public final class Dispatcher {
    /** What a shell reports for a program that SIGPIPE ended. */
    private static final int CLOSED_PIPE = 141;

    private Dispatcher() {}

    public static int run(Command command, List<String> words, Session parent) {
        return run(command, words, parent, command.exitCodes().orElse(ExitCodes.PLAIN));
    }

    static int run(Command command, List<String> words, Session parent, ExitCodes inherited) {
        Syntax syntax = command.syntax();
        Session session = parent.within(syntax.name());
        ExitCodes codes = command.exitCodes().orElse(inherited);
        try {
            try {
                return parseAndRun(command, syntax, words, session);
            } finally {
                session.out().flush();
            }
        } catch (UsageException e) {
            String speaker = session.isInDashedCommand() ? syntax.name() : session.speaker();
            session.console().warn(speaker + ": " + e.getMessage());
            session.console().warn(usageLine(session, syntax));
            return codes.usage();
        } catch (Output.Failure e) {
            if (e.isClosedPipe()) {
                return CLOSED_PIPE;
            }
            session.console().warn(session.speaker() + ": Cannot write to standard output: " + e.getMessage());
            return codes.failure();
        } catch (IOException | RuntimeException e) {
            report(session, e);
            return codes.failure();
        }
    }

    /** Shows a failure: in one line for a file command, whole for a job. Only a bug of ours gets its stack trace. */
    public static void report(Session session, Throwable failure) {
        ClusterException known = ClusterException.from(failure);
        Stream<String> lines = (session.speaker() + ": " + known.getMessage()).lines();
        (session.isInDashedCommand() ? lines.limit(1) : lines).forEach(session.console()::warn);
        if (known.is(ErrorCode.INTERNAL) && known.getCause() != null) {
            known.getCause().printStackTrace(session.console().err());
        }
    }

    static String usageLine(Session session, Syntax syntax) {
        return "Usage: " + String.join(" ", session.commandPath()) + syntax.synopsis();
    }

    private static int parseAndRun(Command command, Syntax syntax, List<String> words, Session session)
            throws IOException {
        GenericOptions generic =
                syntax.declares("-D") ? new GenericOptions(session, words) : GenericOptions.take(session, words);
        List<String> remaining = generic.remaining();
        if (remaining.size() == 1 && asksForHelp(remaining.get(0), syntax)) {
            command.printHelp(session);
            return 0;
        }
        return command.run(syntax.parse(remaining), generic.session());
    }

    /** A lone {@code -h} is left to the dashed commands, for several of which it means human-readable sizes. */
    private static boolean asksForHelp(String word, Syntax syntax) {
        return word.equals("--help")
                || word.equals("-help")
                || (word.equals("-h") && !syntax.name().startsWith("-"));
    }
}
