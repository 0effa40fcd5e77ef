package org.minihadoop.mapreduce.engine.task;

import java.io.IOException;
import org.minihadoop.mapreduce.engine.merge.SegmentSource;
import org.minihadoop.yarn.shuffle.MapOutputFiles;

/** Runs the tasks of one job, one at a time, and keeps its buffers from each to the next. */
public interface Tasks {
    /**
     * Runs a map. Unless the job has no reduces, it leaves sorted output in {@code mapOutput}, whose directory it makes.
     *
     * @return whether it wrote any file under the context's output directory
     */
    boolean runMap(TaskContext context, byte[] split, MapOutputFiles mapOutput) throws IOException;

    /** @return whether it wrote any file under the context's output directory */
    boolean runReduce(TaskContext context, SegmentSource source) throws IOException;
}
