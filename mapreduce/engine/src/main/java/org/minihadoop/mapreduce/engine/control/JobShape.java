package org.minihadoop.mapreduce.engine.control;

import java.util.List;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.split.Split;

/**
 * As much of a job as its control needs to know.
 *
 * @param splits one for each map
 * @param masterAttempt counts from 1
 */
public record JobShape(JobId id, List<Split> splits, int reduces, int masterAttempt) {
    private static final int ATTEMPT_NUMBERS_PER_MASTER = 1000;

    /** Each master numbers its attempts in a range of its own, since an earlier one's may still be writing. */
    int firstAttemptNumber() {
        return (masterAttempt - 1) * ATTEMPT_NUMBERS_PER_MASTER;
    }
}
