package org.minihadoop.mapreduce.engine.control;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.id.TaskType;

/**
 * The settings that steer a job's control.
 *
 * @param taskTimeout how long an attempt may show no sign of work; zero for ever
 * @param workersPerMachine zero for as many as the machine has real cores
 * @param workersRunBothTypes whether maps and reduces need the same kind of container
 */
public record ControlPolicy(
        Phase maps, Phase reduces, Duration taskTimeout, int workersPerMachine, boolean workersRunBothTypes) {

    /** What holds for the tasks of one type. */
    public record Phase(int maxAttempts, boolean speculates, int mostRunning) {
        private static Phase from(Settings settings, String type) {
            int limit = settings.integer("mapreduce.job.running." + type + ".limit", 0, -1, Integer.MAX_VALUE);
            return new Phase(
                    settings.integer("mapreduce." + type + ".maxattempts", 4, 1, 100),
                    settings.bool("mapreduce." + type + ".speculative", true),
                    limit > 0 ? limit : Integer.MAX_VALUE);
        }
    }

    public static ControlPolicy from(Settings settings, boolean workersRunBothTypes) {
        return new ControlPolicy(
                Phase.from(settings, "map"),
                Phase.from(settings, "reduce"),
                settings.duration("mapreduce.task.timeout", MILLISECONDS, Duration.ofMinutes(10)),
                settings.integer("minihadoop.mapreduce.workers-per-machine", 0, 0, Integer.MAX_VALUE),
                workersRunBothTypes);
    }

    Phase of(TaskType type) {
        return type == TaskType.MAP ? maps : reduces;
    }
}
