package org.minihadoop.mapreduce.engine.task;

import java.nio.file.Path;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;

/**
 * What one task attempt is told.
 *
 * @param outputDirectory a full URI under which the attempt writes its part files; made when the first one is
 * @param scratchDirectory an existing local directory for spills; the task deletes what it puts there
 */
public record TaskContext(TaskAttemptId attempt, String outputDirectory, Path scratchDirectory, TaskMeter meter) {}
