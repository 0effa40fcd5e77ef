package org.minihadoop.acceptance.bench;

import java.time.Duration;

/** One measurement from one run of a row. */
record Figure(String name, double value, Unit unit) {
    enum Unit {
        SECONDS("s", false),
        MICROSECONDS("us", false),
        MEGABYTES("MB", false),
        PER_SECOND("/s", true);

        private final String symbol;
        private final boolean moreIsBetter;

        Unit(String symbol, boolean moreIsBetter) {
            this.symbol = symbol;
            this.moreIsBetter = moreIsBetter;
        }

        String symbol() {
            return symbol;
        }

        /** How many times better ours is. */
        double advantage(double ours, double theirs) {
            return moreIsBetter ? ours / theirs : theirs / ours;
        }
    }

    static Figure time(String name, Duration elapsed) {
        return new Figure(name, elapsed.toNanos() / 1e9, Unit.SECONDS);
    }
}
