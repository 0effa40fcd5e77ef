package org.minihadoop.acceptance.cluster;

import java.time.Duration;
import java.util.List;

/** How a command ended. */
public record Outcome(List<String> command, int exitCode, String output, String errors, Duration elapsed) {
    public Outcome requireSuccess() {
        if (exitCode != 0) {
            throw new IllegalStateException(
                    String.join(" ", command) + " exited with " + exitCode + ":\n" + output + errors);
        }
        return this;
    }
}
