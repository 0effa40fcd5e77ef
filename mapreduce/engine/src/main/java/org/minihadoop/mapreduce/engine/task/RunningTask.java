package org.minihadoop.mapreduce.engine.task;

import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.output.OutputFiles;

/** What a front has to work with while it runs one task. */
public record RunningTask(JobRuntime job, TaskAttemptId attempt, TaskMeter meter, OutputFiles outputs) {
    /** The share of a map's progress that reading its input stands for; sorting is the rest. */
    private static final double READING_SHARE = 0.9;

    /** That of the map, or of the reduce's partition. */
    public int number() {
        return attempt.task().index();
    }

    /** Reading that moves this task's counters, and its progress through a split of this many bytes. */
    public PartStream.Reading reading(long splitBytes) {
        Tally bytesRead = meter.counter(TaskCounter.BYTES_READ);
        return job.reading(new PartStream.Progress() {
            @Override
            public void read(Location file, long bytes) {
                bytesRead.add(bytes);
                meter.fileSystemCounter(file.scheme(), TaskCounter.BYTES_READ).add(bytes);
                meter.advanceTo(READING_SHARE * Math.min(1, bytesRead.value() / Math.max(1.0, (double) splitBytes)));
            }
        });
    }
}
