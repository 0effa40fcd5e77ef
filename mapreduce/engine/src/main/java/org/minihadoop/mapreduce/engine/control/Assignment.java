package org.minihadoop.mapreduce.engine.control;

import java.util.List;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;

/**
 * An attempt for a worker to run.
 *
 * @param mapOutputs for a reduce, where the output of every map lies
 */
public record Assignment(TaskAttemptId attempt, List<MapOutputSite> mapOutputs) {}
