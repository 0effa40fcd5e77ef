package org.minihadoop.mapreduce.engine.merge;

import java.io.IOException;

/** Fetches one partition's segment from the output of every map. */
public interface SegmentSource {
    /** Hands over each map's segment once, on the calling thread, and returns when all are in. */
    void deliverTo(SegmentSink sink) throws IOException;
}
