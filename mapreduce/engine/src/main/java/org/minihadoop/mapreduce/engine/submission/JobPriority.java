package org.minihadoop.mapreduce.engine.submission;

import org.minihadoop.common.settings.Settings;

/** Hadoop's names for the lowest priorities, from 0 up. */
public enum JobPriority {
    DEFAULT,
    VERY_LOW,
    LOW,
    NORMAL,
    HIGH,
    VERY_HIGH;

    private static final String KEY = "mapreduce.job.priority";

    public static String nameOf(int priority) {
        return priority >= 0 && priority < values().length ? values()[priority].name() : Integer.toString(priority);
    }

    static int from(Settings settings) {
        return Character.isDigit(settings.string(KEY, "0").charAt(0))
                ? settings.integer(KEY, 0, 0, Integer.MAX_VALUE)
                : settings.choice(KEY, DEFAULT).ordinal();
    }
}
