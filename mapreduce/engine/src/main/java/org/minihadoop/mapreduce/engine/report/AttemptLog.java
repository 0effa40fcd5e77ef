package org.minihadoop.mapreduce.engine.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.Locality;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskId;
import org.minihadoop.mapreduce.engine.id.TaskType;

/** The attempts of one job that have ended, and the counters that follow from them. Not thread-safe. */
public final class AttemptLog {
    private static final String JOB_COUNTERS = "org.apache.hadoop.mapreduce.JobCounter";

    private final Map<TaskAttemptId, AttemptSummary> attempts = new LinkedHashMap<>();
    private final List<AttemptSummary> failures = new ArrayList<>();
    /** A map whose output was lost after the last reduce had read it has still done its part. */
    private final Map<TaskId, Counters> countersOfLastSuccess = new LinkedHashMap<>();

    public void add(AttemptSummary attempt) {
        attempts.put(attempt.id(), attempt);
        if (attempt.outcome() == Outcome.SUCCEEDED) {
            countersOfLastSuccess.put(attempt.id().task(), attempt.counters());
        } else if (attempt.outcome() == Outcome.FAILED) {
            failures.add(attempt);
        }
    }

    public List<AttemptSummary> all() {
        return List.copyOf(attempts.values());
    }

    public List<AttemptSummary> failuresAfter(int seen) {
        return List.copyOf(failures.subList(Math.min(Math.max(0, seen), failures.size()), failures.size()));
    }

    /** The sum over the tasks that have succeeded, with Hadoop's job counters. */
    public Counters counters() {
        Map<String, Long> ofJob = new LinkedHashMap<>();
        for (AttemptSummary attempt : attempts.values()) {
            String tasks = attempt.id().type() + "S";
            count(ofJob, "TOTAL_LAUNCHED_" + tasks, 1);
            count(ofJob, "MILLIS_" + tasks, attempt.millis());
            if (attempt.outcome() != Outcome.SUCCEEDED) {
                count(ofJob, "NUM_" + attempt.outcome() + "_" + tasks, 1);
            }
            if (attempt.id().type() == TaskType.MAP) {
                count(ofJob, nameOf(attempt.place().locality()), 1);
            }
        }
        Counters sum = Counters.of(Map.of(JOB_COUNTERS, ofJob));
        for (Counters ofTask : countersOfLastSuccess.values()) {
            sum = sum.plus(ofTask);
        }
        return sum;
    }

    private static void count(Map<String, Long> counters, String name, long amount) {
        counters.put(name, counters.getOrDefault(name, 0L) + amount);
    }

    private static String nameOf(Locality locality) {
        return switch (locality) {
            case NODE -> "DATA_LOCAL_MAPS";
            case RACK -> "RACK_LOCAL_MAPS";
            case ELSEWHERE, NO_PREFERENCE -> "OTHER_LOCAL_MAPS";
        };
    }
}
