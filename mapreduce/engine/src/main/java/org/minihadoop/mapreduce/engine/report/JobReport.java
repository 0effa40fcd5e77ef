package org.minihadoop.mapreduce.engine.report;

import java.util.List;
import java.util.Optional;
import org.minihadoop.mapreduce.engine.control.AttemptSummary;
import org.minihadoop.mapreduce.engine.control.JobEnd;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Lifetime;

/**
 * A job as it stands, or as it ended.
 *
 * @param end empty while it runs
 * @param attempts those that have ended, or as many of them as were asked for
 */
public record JobReport(
        JobInfo info,
        Progress progress,
        Optional<JobEnd> end,
        Lifetime lifetime,
        Counters counters,
        List<AttemptSummary> attempts) {

    /** Each from 0 to 1. */
    public record Progress(float maps, float reduces) {}

    public JobReport withAttempts(List<AttemptSummary> others) {
        return new JobReport(info, progress, end, lifetime, counters, others);
    }

    public Optional<Outcome> outcome() {
        return end.map(JobEnd::outcome);
    }

    /** The little that the ResourceManager knows. Only a master's own word makes a job a success. */
    public static JobReport of(JobInfo job, ApplicationReport application) {
        Outcome outcome = switch (application.finalStatus()) {
            case SUCCEEDED -> Outcome.SUCCEEDED;
            case KILLED -> Outcome.KILLED;
            case FAILED, UNDEFINED, ENDED -> Outcome.FAILED;
        };
        boolean hasEnded = application.state().hasEnded();
        float done = hasEnded ? (outcome == Outcome.SUCCEEDED ? 1 : 0) : application.progress();
        return new JobReport(
                job,
                new Progress(Math.min(1, 2 * done), Math.max(0, 2 * done - 1)),
                hasEnded ? Optional.of(new JobEnd(outcome, application.diagnostics())) : Optional.empty(),
                application.lifetime(),
                Counters.EMPTY,
                List.of());
    }
}
