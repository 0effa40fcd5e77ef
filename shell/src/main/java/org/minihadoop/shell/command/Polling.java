package org.minihadoop.shell.command;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;

/** Waits for what no one can announce: the end of a process that is not our child, or a state of the NameNode. */
public final class Polling {
    private static final long LONGEST_PAUSE_MILLIS = 500;

    @FunctionalInterface
    public interface Condition {
        boolean holds() throws IOException;
    }

    private Polling() {}

    public static void until(Condition condition) throws IOException {
        until(condition, Duration.ofNanos(Long.MAX_VALUE));
    }

    /** False if the time ran out. Pauses grow with the wait, so they never add more than a tenth to it. */
    public static boolean until(Condition condition, Duration limit) throws IOException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            Duration waited = Duration.ofNanos(System.nanoTime() - start);
            if (waited.compareTo(limit) > 0) {
                return false;
            }
            pause(Math.min(1 + waited.toMillis() / 10, LONGEST_PAUSE_MILLIS));
        }
        return true;
    }

    public static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting");
        }
    }
}
