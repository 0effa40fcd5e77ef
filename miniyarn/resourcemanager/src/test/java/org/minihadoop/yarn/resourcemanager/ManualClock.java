package org.minihadoop.yarn.resourcemanager;

import java.time.Duration;
import org.minihadoop.common.daemon.Clock;

/** A clock that moves only when told. */
public final class ManualClock implements Clock {
    // Far from zero, as System.nanoTime() may be, so that a missing subtraction shows.
    private long nanos = -Duration.ofDays(3).toNanos();

    public void advance(Duration duration) {
        nanos += duration.toNanos();
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public long millis() {
        return 1_700_000_000_000L + nanos / 1_000_000;
    }
}
