package org.minihadoop.shell.daemon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.shell.command.Dispatcher;
import org.minihadoop.shell.command.ExitHook;
import org.minihadoop.shell.command.Session;

/** Daemons being started together. Unless they are kept, they are killed when this closes or the JVM is told to end. */
public final class Attempt implements AutoCloseable {

    private final List<Launch> launches = new ArrayList<>();
    private final ExitHook hook;
    private boolean isSettled;

    public Attempt(Session session) {
        hook = new ExitHook(() -> {
            try {
                abandon();
            } catch (IOException e) {
                Dispatcher.report(session, e);
            }
        });
    }

    public synchronized void launch(BackgroundDaemon daemon, Session session, List<String> words) throws IOException {
        if (!isSettled) {
            launches.add(daemon.launch(session, words));
        }
    }

    public void await(Launch.Stage stage) throws IOException {
        Launch.await(launches, stage);
    }

    public synchronized void keep() {
        isSettled = true;
    }

    @Override
    public void close() throws IOException {
        try (hook) {
            abandon();
            for (Launch launch : launches) {
                launch.close();
            }
        }
    }

    private synchronized void abandon() throws IOException {
        if (!isSettled) {
            isSettled = true;
            for (Launch launch : launches) {
                launch.abort();
            }
        }
    }
}
