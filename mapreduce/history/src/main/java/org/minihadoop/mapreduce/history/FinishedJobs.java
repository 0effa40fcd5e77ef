package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.submission.JobLookup;

/** Looks up jobs that have ended, with the cluster owner's rights. */
final class FinishedJobs implements AutoCloseable {
    /** A client asks about one job many times in a row, and a large job's file has megabytes. */
    private static final int MOST_REMEMBERED = 16;

    private final Map<JobId, JobReport> remembered = new LinkedHashMap<>();
    private final JobLookup lookup;

    FinishedJobs(JobLookup lookup) {
        this.lookup = lookup;
    }

    Optional<JobReport> find(JobId id) throws IOException {
        Optional<JobReport> known = recall(id);
        if (known.isPresent()) {
            return known;
        }
        Optional<JobReport> found = lookup.findEnded(id);
        found.ifPresent(this::remember);
        return found;
    }

    @Override
    public void close() {
        lookup.close();
    }

    private synchronized Optional<JobReport> recall(JobId id) {
        return Optional.ofNullable(remembered.get(id));
    }

    private synchronized void remember(JobReport job) {
        remembered.put(job.info().id(), job);
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.remove(remembered.keySet().iterator().next());
        }
    }
}
