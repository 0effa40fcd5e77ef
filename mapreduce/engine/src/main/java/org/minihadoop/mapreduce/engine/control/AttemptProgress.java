package org.minihadoop.mapreduce.engine.control;

import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;

/**
 * A worker's word on the attempt that it is running.
 *
 * @param fraction from 0 to 1
 * @param isWorking whether the task has done anything since the last such word
 */
public record AttemptProgress(TaskAttemptId attempt, float fraction, boolean isWorking, Counters counters) {}
