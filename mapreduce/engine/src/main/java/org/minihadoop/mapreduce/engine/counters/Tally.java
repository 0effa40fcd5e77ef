package org.minihadoop.mapreduce.engine.counters;

import org.minihadoop.mapreduce.api.Counter;

/** A running count. One thread adds to it, with no fence, so another may see a value that is a little old. */
public final class Tally implements Counter {
    private long value;

    @Override
    public void add(long amount) {
        value += amount;
    }

    public long value() {
        return value;
    }
}
