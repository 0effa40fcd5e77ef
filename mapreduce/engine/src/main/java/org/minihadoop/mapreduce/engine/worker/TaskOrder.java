package org.minihadoop.mapreduce.engine.worker;

import org.minihadoop.mapreduce.engine.control.Assignment;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;

/**
 * All that a worker needs to run one attempt, beyond the job itself.
 *
 * @param split for a map, its input as the job's format described it
 * @param outputDirectory where it writes the files that are meant for the job's output
 */
public record TaskOrder(Assignment assignment, byte[] split, String outputDirectory) {
    public TaskAttemptId attempt() {
        return assignment.attempt();
    }
}
