package org.minihadoop.mapreduce.engine.task;

import java.nio.file.Path;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;

/**
 * What one task attempt is told.
 *
 * @param number of the map, or of the reduce's partition
 * @param outputDirectory a full URI under which the attempt writes its part files; made when the first one is
 * @param scratchDirectory an existing local directory for spills; the task deletes what it puts there
 */
public record TaskContext(int number, String outputDirectory, Path scratchDirectory, TaskMeter meter) {}
