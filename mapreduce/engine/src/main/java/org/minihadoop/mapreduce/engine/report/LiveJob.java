package org.minihadoop.mapreduce.engine.report;

import java.io.IOException;
import java.time.Duration;

/** A running job, as its users see it. */
public interface LiveJob {
    /**
     * Waits up to the limit for the job's end. The report has counters only once it has ended, and of its attempts only
     * the failures after the first {@code failuresSeen}.
     */
    JobReport follow(Duration limit, int failuresSeen) throws IOException;

    /** Everything so far. */
    JobReport report() throws IOException;

    /** Returns at once; the job ends soon after. */
    void kill() throws IOException;

    /** The submitter has heard how the job ended, so its master need not stay. */
    void leave() throws IOException;
}
