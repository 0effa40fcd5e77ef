package org.minihadoop.mapreduce.api;

/** The key or value of a record that has none. It takes no room, and text output leaves it and its tab out. */
public enum Nothing {
    NOTHING
}
