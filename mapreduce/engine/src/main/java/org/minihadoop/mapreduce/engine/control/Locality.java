package org.minihadoop.mapreduce.engine.control;

/** How near an attempt ran to its input. */
public enum Locality {
    /** Its task has no input that lies anywhere in particular. */
    NO_PREFERENCE,
    NODE,
    RACK,
    ELSEWHERE
}
