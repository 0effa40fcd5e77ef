package org.minihadoop.mapreduce.engine.id;

/** The two phases of a job. */
public enum TaskType {
    MAP,
    REDUCE
}
