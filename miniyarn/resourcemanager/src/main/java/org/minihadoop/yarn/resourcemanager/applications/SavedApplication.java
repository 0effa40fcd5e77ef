package org.minihadoop.yarn.resourcemanager.applications;

import java.util.List;
import java.util.Optional;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Submission;

/**
 * What outlives the ResourceManager of an application.
 *
 * @param attempts oldest first
 * @param unfinished empty once it has ended, so that its credentials are not kept
 */
public record SavedApplication(
        ApplicationReport report, List<AttemptReport> attempts, Optional<Unfinished> unfinished) {
    /**
     * What it takes to carry on.
     *
     * @param master the container of the latest attempt's master, once that has been granted
     * @param failureMillis when the attempts that count against the limit failed
     */
    public record Unfinished(Submission submission, Optional<Grant> master, List<Long> failureMillis) {}
}
