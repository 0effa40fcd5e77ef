package org.minihadoop.mapreduce.engine.task;

import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.input.PartStream;

/**
 * What all of a job's tasks in one runner share.
 *
 * @param memoryBytes the heap that the runner may count on
 */
public record JobRuntime(Settings settings, FileSystems fileSystems, int reduces, long memoryBytes) {
    private static final int LONGEST_RECORD = 1 << 30;

    /** A record may take a quarter of the memory. */
    public int longestRecord() {
        return (int) Math.min(memoryBytes / 4, LONGEST_RECORD);
    }

    public PartStream.Reading reading(PartStream.Progress progress) {
        return new PartStream.Reading(fileSystems, longestRecord(), progress);
    }
}
