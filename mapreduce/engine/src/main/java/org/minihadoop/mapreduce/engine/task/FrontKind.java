package org.minihadoop.mapreduce.engine.task;

import org.minihadoop.common.settings.Settings;

/** Which front prepared a job, and so must run its tasks. */
public enum FrontKind {
    JAVA,
    STREAMING,
    COPY;

    public static final String KEY = "minihadoop.job.front";

    public static FrontKind of(Settings settings) {
        return settings.choice(KEY, JAVA);
    }
}
