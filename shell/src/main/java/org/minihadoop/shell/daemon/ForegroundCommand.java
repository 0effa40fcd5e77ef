package org.minihadoop.shell.daemon;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.Dispatcher;
import org.minihadoop.shell.command.ExitHook;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;

/** Runs a daemon in this process until it is signalled or fails. */
public record ForegroundCommand(DaemonKind kind) implements Command {
    /** Work to do before the daemon starts, whose failure counts as the daemon's. */
    @FunctionalInterface
    public interface Prelude {
        void run(Settings settings) throws IOException;
    }

    private static final String CONF_DIRECTORY_KEY = "minihadoop.conf.dir";

    @Override
    public Syntax syntax() {
        return Syntax.of(kind.commandName(), "Run a " + kind.commandName() + " in the foreground.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        return runAfter(settings -> {}, session);
    }

    public int runAfter(Prelude prelude, Session session) throws IOException {
        Progress progress = new Progress(session);
        CompletableFuture<Integer> end = new CompletableFuture<>();
        try {
            Settings settings = session.loadSettings()
                    .with(CONF_DIRECTORY_KEY, session.confDirectory().toString());
            prelude.run(settings);
            Daemon daemon = kind.start(settings, DaemonContext.system(end::completeExceptionally));
            ExitHook closing = new ExitHook(() -> close(daemon, session));
            try (closing) {
                progress.tell(Launch.LISTENING);
                daemon.ready().whenComplete((nothing, failure) -> {
                    if (failure == null) {
                        progress.tell(Launch.READY);
                    } else {
                        end.completeExceptionally(failure);
                    }
                });
                try {
                    return Futures.await(end);
                } finally {
                    closeAfterFatalError(daemon, session);
                }
            }
        } catch (IOException | RuntimeException e) {
            progress.tell(
                    Launch.FAILED + PlainText.escape(ClusterException.from(e).getMessage()));
            throw e;
        }
    }

    /** On another thread and for a bounded time, since the part that failed may be one that closing waits for. */
    private static void closeAfterFatalError(Daemon daemon, Session session) {
        Threads.join(Threads.start("last-clean-up", () -> close(daemon::closeAfterFatalError, session)));
    }

    private static void close(Closeable daemon, Session session) {
        try {
            daemon.close();
        } catch (IOException e) {
            Dispatcher.report(session, e);
        }
    }

    /** The daemon's end of a {@link Launch}. */
    private record Progress(Session session) {
        void tell(String line) {
            if (session.variable(BackgroundDaemon.PID_FILE_VARIABLE).isPresent()) {
                // System.out swallows the error that comes of a launcher that has stopped listening.
                System.out.println(line);
            }
        }
    }
}
