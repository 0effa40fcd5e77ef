package org.minihadoop.mapreduce.engine.control;

/** How a job ended and, unless it succeeded, why. */
public record JobEnd(Outcome outcome, String diagnostics) {
    public static final JobEnd SUCCESS = new JobEnd(Outcome.SUCCEEDED, "");

    public static JobEnd failure(String diagnostics) {
        return new JobEnd(Outcome.FAILED, diagnostics);
    }
}
