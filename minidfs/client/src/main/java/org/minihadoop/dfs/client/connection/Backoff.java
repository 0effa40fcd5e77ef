package org.minihadoop.dfs.client.connection;

import java.io.InterruptedIOException;
import java.time.Duration;

/** Pauses that double, for the few waits whose end no server announces. */
public final class Backoff {
    private static final long LONGEST_PAUSE_MILLIS = 1000;

    private final long deadlineNanos;
    private long pauseMillis = 2;

    public Backoff(Duration patience) {
        deadlineNanos = System.nanoTime() + patience.toNanos();
    }

    /** False, at once, when the patience is used up. */
    public boolean pause() throws InterruptedIOException {
        if (System.nanoTime() - deadlineNanos >= 0) {
            return false;
        }
        try {
            Thread.sleep(pauseMillis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting to try again");
        }
        pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
        return true;
    }
}
