package org.minihadoop.common.daemon;

import java.time.Duration;

/**
 * A clock whose {@link #nanos} leave out the time in which this process was paused, so that a master that wakes from
 * a sleep does not blame its nodes for the silence. Its owner reads it on a regular tick, and a longer gap between two
 * readings is taken for a pause.
 */
public final class AwakeClock implements Clock {
    private final Clock source;
    private final long longestGapNanos;
    private long lastReading;
    private long awakeNanos;

    /** {@code longestGap} should be a few ticks of the owner. */
    public AwakeClock(Clock source, Duration longestGap) {
        this.source = source;
        this.longestGapNanos = longestGap.toNanos();
        this.lastReading = source.nanos();
    }

    @Override
    public synchronized long nanos() {
        long reading = source.nanos();
        awakeNanos += Math.min(reading - lastReading, longestGapNanos);
        lastReading = reading;
        return awakeNanos;
    }

    @Override
    public long millis() {
        return source.millis();
    }
}
