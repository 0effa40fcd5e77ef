package org.minihadoop.yarn.resourcemanager.applications;

import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.FinalStatus;

/** How an application ended. Only the end of long diagnostics is kept, since that is where an error is. */
record Outcome(ApplicationState state, FinalStatus status, String diagnostics) {
    private static final int MOST_CHARACTERS = 64 * 1024;

    Outcome {
        diagnostics = shorten(diagnostics);
    }

    static Outcome failed(String diagnostics) {
        return new Outcome(ApplicationState.FAILED, FinalStatus.FAILED, diagnostics);
    }

    static String shorten(String text) {
        return text.length() <= MOST_CHARACTERS ? text : "..." + text.substring(text.length() - MOST_CHARACTERS);
    }

    AttemptReport.State attemptState() {
        return AttemptReport.State.valueOf(state.name());
    }
}
