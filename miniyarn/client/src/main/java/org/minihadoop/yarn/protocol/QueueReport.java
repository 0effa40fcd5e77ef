package org.minihadoop.yarn.protocol;

import java.util.List;

/**
 * A queue and those under it.
 *
 * @param path such as {@code root.research.batch}
 */
public record QueueReport(
        String path, State state, Shares shares, boolean isPreemptionDisabled, List<QueueReport> children) {

    /** Whether it takes new applications. */
    public enum State {
        STOPPED,
        RUNNING,
        DRAINING
    }

    /** Its guarantee and its maximum as fractions of its parent's, and its use as a fraction of its guarantee. */
    public record Shares(float capacity, float maximumCapacity, float currentCapacity) {}

    /** The same, with only so many levels of children. */
    public QueueReport downTo(int depth) {
        List<QueueReport> kept = depth == 0
                ? List.of()
                : children.stream().map(child -> child.downTo(depth - 1)).toList();
        return new QueueReport(path, state, shares, isPreemptionDisabled, kept);
    }

    public String name() {
        return path.substring(path.lastIndexOf('.') + 1);
    }
}
