package org.minihadoop.shell.fs.copy;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.shell.command.Console;
import org.minihadoop.shell.command.Sizes;

/** Shows a person who is watching how far a long copy has got. A short one never shows. */
public final class ProgressBar implements AutoCloseable {
    private static final long FIRST_DRAW_MILLIS = 1000;
    private static final long REDRAW_MILLIS = 250;
    private static final int WIDTH = 20;
    private static final String CLEAR_LINE = "\r\033[K";

    private final LongAdder doneBytes = new LongAdder();
    private final LongAdder totalBytes = new LongAdder();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final long startNanos = System.nanoTime();
    private final PrintStream err;
    private boolean isDrawn;

    public ProgressBar(Console console) {
        err = console.err();
        if (console.interactive()) {
            Threads.start("progress", this::drawUntilClosed);
        }
    }

    public void expect(long bytes) {
        totalBytes.add(bytes);
    }

    public void advance(long bytes) {
        doneBytes.add(bytes);
    }

    /** Leaves the line free for a message. */
    public synchronized void clear() {
        if (isDrawn) {
            err.print(CLEAR_LINE);
            isDrawn = false;
        }
    }

    @Override
    public void close() {
        closed.countDown();
        clear();
    }

    /** Without a total, as for standard input, there is no bar and no time left. */
    static String text(long done, long total, Duration elapsed) {
        long rate = (long) (done * 1000.0 / Math.max(1, elapsed.toMillis()));
        String speed = "  " + Sizes.bytes(rate) + "/s";
        if (total < done || rate == 0) {
            return Sizes.bytes(done) + speed;
        }
        int filled = (int) (WIDTH * (double) done / total);
        long secondsLeft = (total - done) / rate;
        return "[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + Sizes.bytes(done) + " of "
                + Sizes.bytes(total) + speed
                + String.format(Locale.ROOT, "  %d:%02d left", secondsLeft / 60, secondsLeft % 60);
    }

    private void drawUntilClosed() {
        try {
            for (long pause = FIRST_DRAW_MILLIS; !closed.await(pause, TimeUnit.MILLISECONDS); pause = REDRAW_MILLIS) {
                draw();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void draw() {
        if (closed.getCount() > 0) {
            err.print(CLEAR_LINE
                    + text(doneBytes.sum(), totalBytes.sum(), Duration.ofNanos(System.nanoTime() - startNanos)));
            err.flush();
            isDrawn = true;
        }
    }
}
