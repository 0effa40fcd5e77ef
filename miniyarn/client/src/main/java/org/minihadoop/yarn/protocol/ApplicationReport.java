package org.minihadoop.yarn.protocol;

import java.util.Optional;
import org.minihadoop.common.security.Token;

/**
 * An application, as the ResourceManager sees it.
 *
 * @param diagnostics why it waits, or why it ended as it did
 * @param progress from 0 to 1
 * @param masterToken for the submitter of an unmanaged master, once that may register
 */
public record ApplicationReport(
        ApplicationId id,
        String user,
        Description description,
        boolean isUnmanaged,
        ApplicationState state,
        FinalStatus finalStatus,
        String diagnostics,
        float progress,
        int attempt,
        MasterAddress master,
        Lifetime lifetime,
        Usage usage,
        Optional<Token> masterToken) {

    /** What it holds now, and what it has held over time. */
    public record Usage(int containers, Resource used, long megabyteSeconds, long coreSeconds) {}

    /** The parts of a report whose change is worth waking a waiting client for. */
    public record Milestone(ApplicationState state, int attempt, String diagnostics) {}

    public Milestone milestone() {
        return new Milestone(state, attempt, diagnostics);
    }
}
