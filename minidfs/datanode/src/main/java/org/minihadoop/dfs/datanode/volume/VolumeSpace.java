package org.minihadoop.dfs.datanode.volume;

import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** The room on one volume. Writers are promised theirs ahead, so that a full disk refuses a block and not half of one. */
public final class VolumeSpace {
    private final File root;
    private final long reservedBytes;
    private final AtomicLong usedBytes = new AtomicLong();
    private final AtomicLong promisedBytes = new AtomicLong();

    /** {@code reservedBytes} are left to other programs. */
    VolumeSpace(Path root, long reservedBytes) {
        this.root = root.toFile();
        this.reservedBytes = reservedBytes;
    }

    /** Counts a finalized replica in, or with a negative number out. */
    public void addUsed(long bytes) {
        usedBytes.addAndGet(bytes);
    }

    long usedBytes() {
        return usedBytes.get();
    }

    long capacityBytes() {
        return Math.max(0, root.getTotalSpace() - reservedBytes);
    }

    long remainingBytes() {
        return Math.max(0, root.getUsableSpace() - reservedBytes - promisedBytes.get());
    }

    synchronized boolean tryPromise(long bytes) {
        boolean fits = bytes <= remainingBytes();
        if (fits) {
            promisedBytes.addAndGet(bytes);
        }
        return fits;
    }

    void release(long bytes) {
        promisedBytes.addAndGet(-bytes);
    }
}
