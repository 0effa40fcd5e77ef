package org.minihadoop.mapreduce.engine.task;

import java.util.List;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.split.Split;

/**
 * A job that a front has checked and split, and that can be handed to the engine.
 *
 * @param settings the client's, with the job's own over them
 * @param definition what the tasks run, as the front serialized it
 * @param output the directory to publish, as a full URI, unless the job has none
 * @param splits one for each map
 */
public record PreparedJob(
        String name, Settings settings, byte[] definition, Optional<String> output, List<Split> splits, int reduces) {
    public static final int MOST_REDUCES = 100_000;
}
