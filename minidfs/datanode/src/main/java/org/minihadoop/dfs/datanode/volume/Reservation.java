package org.minihadoop.dfs.datanode.volume;

import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The room promised to one writer and not yet filled. For one thread at a time. */
public final class Reservation implements AutoCloseable {
    private final Volume volume;
    private long bytesLeft;

    /** Holds nothing yet. */
    public Reservation(Volume volume) {
        this.volume = volume;
    }

    static ClusterException noRoom(String where, long neededBytes, long freeBytes) {
        return new ClusterException(
                ErrorCode.NOT_ENOUGH_SPACE,
                "No space left in " + where + ": a block needs " + neededBytes + " bytes and " + freeBytes
                        + " are free. Delete files, add a data directory or lower dfs.datanode.du.reserved.");
    }

    public Volume volume() {
        return volume;
    }

    public void ensure(long bytes) throws ClusterException {
        if (!tryEnsure(bytes)) {
            throw noRoom(volume.toString(), bytes, bytesLeft + volume.space().remainingBytes());
        }
    }

    /** A writer may go beyond what it announced, while there is room. */
    public void use(long bytes) throws ClusterException {
        ensure(bytes);
        bytesLeft -= bytes;
        volume.space().release(bytes);
    }

    @Override
    public void close() {
        volume.space().release(bytesLeft);
        bytesLeft = 0;
    }

    boolean tryEnsure(long bytes) {
        if (bytes > bytesLeft && volume.space().tryPromise(bytes - bytesLeft)) {
            bytesLeft = bytes;
        }
        return bytes <= bytesLeft;
    }
}
