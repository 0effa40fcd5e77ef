package org.minihadoop.common.daemon;

/** The time, injected so that a test or a simulation can move it. */
public interface Clock {
    /** Never goes back; for deadlines. Only differences mean anything. */
    long nanos();

    /** Since the epoch; for timestamps. */
    long millis();

    static Clock system() {
        return new Clock() {
            @Override
            public long nanos() {
                return System.nanoTime();
            }

            @Override
            public long millis() {
                return System.currentTimeMillis();
            }
        };
    }
}
