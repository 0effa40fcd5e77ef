package org.minihadoop.mapreduce.engine.control;

import org.minihadoop.mapreduce.engine.counters.Counters;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.yarn.protocol.Lifetime;
import org.minihadoop.yarn.protocol.NodeId;

/** An attempt that has ended. A later summary of the same attempt replaces it: a map's output can be lost. */
public record AttemptSummary(
        TaskAttemptId id, Outcome outcome, Place place, Lifetime lifetime, Counters counters, String diagnostics) {

    /** Where it ran. The shuffle port is known only of one that succeeded. */
    public record Place(WorkerId worker, NodeId node, int shufflePort, Locality locality) {}

    public long millis() {
        return lifetime.finishMillis() - lifetime.startMillis();
    }

    AttemptSummary undone(Outcome newOutcome, String why) {
        return new AttemptSummary(id, newOutcome, place, lifetime, counters, why);
    }
}
