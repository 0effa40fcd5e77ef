package org.minihadoop.mapreduce.engine.control;

import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;

/** A worker's last word on an attempt. */
public sealed interface AttemptResult {
    TaskAttemptId attempt();

    /**
     * @param shufflePort where its node serves map output
     * @param hasFiles whether it wrote files that belong in the job's output
     */
    record Succeeded(TaskAttemptId attempt, Counters counters, int shufflePort, boolean hasFiles)
            implements AttemptResult {}

    record Failed(TaskAttemptId attempt, String diagnostics) implements AttemptResult {}

    /** A reduce gave up because it could not get the output of {@code map}. */
    record InputLost(TaskAttemptId attempt, TaskAttemptId map, String diagnostics) implements AttemptResult {}
}
