package org.minihadoop.shell.command;

import java.util.concurrent.locks.LockSupport;

/** Clean-up that runs if the JVM is told to end, by Ctrl-C or SIGTERM, before this is closed. */
public final class ExitHook implements AutoCloseable {
    private final Thread thread;

    public ExitHook(Runnable cleanUp) {
        thread = new Thread(cleanUp, "exit-hook");
        Runtime.getRuntime().addShutdownHook(thread);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException e) {
            // The JVM is already ending. Whatever failed meanwhile failed because of that, so there is no more to say.
            while (true) {
                LockSupport.park();
            }
        }
    }
}
