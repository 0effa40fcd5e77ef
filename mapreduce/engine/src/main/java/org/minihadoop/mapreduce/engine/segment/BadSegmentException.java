package org.minihadoop.mapreduce.engine.segment;

import java.io.IOException;
import org.minihadoop.common.error.ClusterException;

/** A map's output could not be read or is damaged, which is no fault of the task that was reading it. */
public final class BadSegmentException extends IOException {
    private static final long serialVersionUID = 1;

    private final int map;

    public BadSegmentException(int map, IOException cause) {
        super(
                "The output of map " + map + " cannot be read: "
                        + ClusterException.from(cause).getMessage(),
                cause);
        this.map = map;
    }

    public int map() {
        return map;
    }
}
