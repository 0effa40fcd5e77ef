package org.minihadoop.mapreduce.history;

import java.util.Optional;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Lifetime;

/** How a job ended. */
record FinishedJob(String user, String name, Outcome outcome, String diagnostics, Lifetime lifetime) {
    enum Outcome {
        SUCCEEDED,
        FAILED,
        KILLED
    }

    /** Empty while the application runs. Only a master's own word makes a job a success. */
    static Optional<FinishedJob> from(ApplicationReport report) {
        Outcome outcome = switch (report.finalStatus()) {
            case SUCCEEDED -> Outcome.SUCCEEDED;
            case KILLED -> Outcome.KILLED;
            case FAILED, UNDEFINED, ENDED -> Outcome.FAILED;
        };
        return report.state().hasEnded()
                ? Optional.of(new FinishedJob(
                        report.user(), report.description().name(), outcome, report.diagnostics(), report.lifetime()))
                : Optional.empty();
    }
}
