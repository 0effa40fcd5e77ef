package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import org.minihadoop.common.daemon.Clock;

final class ManualClock implements Clock {
    private long nanos;

    void advance(Duration duration) {
        nanos += duration.toNanos();
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public long millis() {
        return nanos / 1_000_000;
    }
}
