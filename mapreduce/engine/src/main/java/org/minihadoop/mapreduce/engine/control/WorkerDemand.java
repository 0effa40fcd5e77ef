package org.minihadoop.mapreduce.engine.control;

import java.util.Map;
import java.util.Set;
import org.minihadoop.mapreduce.engine.id.TaskType;

/**
 * The further workers that a job could use now. Each demand replaces the one before.
 *
 * @param byHost how many of them would find work with local input on each host
 * @param avoidedHosts where none should be granted
 */
public record WorkerDemand(
        TaskType type, int count, Map<String, Integer> byHost, Map<String, Integer> byRack, Set<String> avoidedHosts) {
    public static final WorkerDemand NONE = new WorkerDemand(TaskType.MAP, 0, Map.of(), Map.of(), Set.of());
}
