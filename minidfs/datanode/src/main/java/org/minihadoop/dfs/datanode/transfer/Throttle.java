package org.minihadoop.dfs.datanode.transfer;

import java.util.concurrent.TimeUnit;

/** A rate of bytes that several senders share. Zero is no limit. */
final class Throttle {
    private final long bytesPerSecond;
    private long paidUntilNanos = System.nanoTime();

    Throttle(long bytesPerSecond) {
        this.bytesPerSecond = bytesPerSecond;
    }

    /** How long one who sends so many bytes now must wait before sending more. */
    synchronized long chargeNanos(long bytes) {
        if (bytesPerSecond == 0) {
            return 0;
        }
        long now = System.nanoTime();
        long owed = Math.max(0, paidUntilNanos - now) + TimeUnit.SECONDS.toNanos(bytes) / bytesPerSecond;
        paidUntilNanos = now + owed;
        return owed;
    }
}
