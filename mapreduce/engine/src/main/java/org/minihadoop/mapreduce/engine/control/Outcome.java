package org.minihadoop.mapreduce.engine.control;

/** How an attempt or a whole job ended. */
public enum Outcome {
    SUCCEEDED,
    FAILED,
    /** Stopped through no fault of its own. */
    KILLED
}
