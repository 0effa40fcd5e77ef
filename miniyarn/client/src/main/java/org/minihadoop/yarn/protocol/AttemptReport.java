package org.minihadoop.yarn.protocol;

import java.util.Optional;

/** One run of an application's master. */
public record AttemptReport(
        AttemptId id,
        State state,
        String diagnostics,
        MasterAddress master,
        Optional<ContainerId> masterContainer,
        Lifetime lifetime) {

    /** Ours go from SCHEDULED through LAUNCHED and RUNNING to an end; only Apache's show the other states. */
    public enum State {
        NEW,
        SUBMITTED,
        SCHEDULED,
        ALLOCATED_SAVING,
        ALLOCATED,
        LAUNCHED,
        FAILED,
        RUNNING,
        FINISHING,
        FINISHED,
        KILLED
    }
}
