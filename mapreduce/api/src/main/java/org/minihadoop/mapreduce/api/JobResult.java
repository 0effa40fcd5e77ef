package org.minihadoop.mapreduce.api;

import java.util.Map;

/**
 * A job that succeeded.
 *
 * @param counters values by group, then by name; the engine's own have Hadoop's names
 */
public record JobResult(String jobId, Map<String, Map<String, Long>> counters) {
    /** Zero for a counter that no task touched. */
    public long counter(String group, String name) {
        return counters.getOrDefault(group, Map.of()).getOrDefault(name, 0L);
    }
}
