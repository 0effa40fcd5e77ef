package org.minihadoop.shell.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.GenericOptions;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

/** Hadoop's {@code --daemon}: one daemon of this program in the background, with the exit codes of an init script. */
public record BackgroundCommand(String program) implements Command {
    private static final int DIED = 1;
    private static final int NOT_RUNNING = 3;

    @Override
    public Syntax syntax() {
        return Syntax.of("--daemon", """
                        Start or stop a daemon in the background, or ask whether it runs.
                        Its pid file goes in HADOOP_PID_DIR (~/.minihadoop/run) and its log in HADOOP_LOG_DIR
                        (~/.minihadoop/logs). status exits with 0 if it runs, 1 if it died, and 3 if it is stopped.""")
                .style(Syntax.Style.VERBATIM)
                .operands("start|stop|status DAEMON [ARGUMENT...]", 2, Syntax.MANY);
    }

    @Override
    public int run(Arguments arguments, Session outer) throws IOException {
        GenericOptions generic = GenericOptions.take(outer, arguments.operandsFrom(1));
        List<String> words = generic.remaining();
        Session session = generic.session();
        DaemonKind kind = kind(words.isEmpty() ? "" : words.get(0));
        BackgroundDaemon daemon = BackgroundDaemon.in(
                directory(session, "HADOOP_PID_DIR", "run"),
                directory(session, "HADOOP_LOG_DIR", "logs"),
                kind.commandName(),
                kind);
        switch (arguments.operand(0)) {
            case "start" -> start(daemon, session, words.subList(1, words.size()));
            case "stop" -> BackgroundDaemon.stop(List.of(daemon));
            case "status" -> {
                return daemon.isRunning() ? 0 : Files.exists(daemon.pidFile()) ? DIED : NOT_RUNNING;
            }
            default -> throw new UsageException("Expected start, stop or status, not " + arguments.operand(0));
        }
        return 0;
    }

    private static void start(BackgroundDaemon daemon, Session session, List<String> words) throws IOException {
        Optional<ProcessHandle> running = daemon.process();
        if (running.isPresent()) {
            throw new IOException(
                    daemon.name() + " is running as process " + running.get().pid() + ". Stop it first.");
        }
        try (Attempt attempt = new Attempt(session)) {
            attempt.launch(daemon, session, words);
            // Daemons start in any order, so a node need not have found its master yet.
            attempt.await(Launch.Stage.LISTENING);
            attempt.keep();
        }
    }

    private DaemonKind kind(String name) {
        List<String> names = new ArrayList<>();
        for (DaemonKind kind : DaemonKind.values()) {
            if (kind.program().equals(program)) {
                if (kind.commandName().equals(name)) {
                    return kind;
                }
                names.add(kind.commandName());
            }
        }
        throw new UsageException(
                "'" + name + "' is not a daemon of " + program + ", which has " + String.join(", ", names));
    }

    private static Path directory(Session session, String variable, String fallback) throws IOException {
        Path directory = session.variable(variable)
                .map(Path::of)
                .orElse(Installation.userDirectory(session.environment()).resolve(fallback));
        return Files.createDirectories(directory.toAbsolutePath()).toRealPath();
    }
}
