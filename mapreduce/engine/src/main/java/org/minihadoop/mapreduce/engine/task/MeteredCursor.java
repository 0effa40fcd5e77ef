package org.minihadoop.mapreduce.engine.task;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.record.RecordCursor;

/** Counts a reduce's input, and shows how far through it the task is. */
final class MeteredCursor implements RecordCursor {
    /** The share of a reduce's progress that fetching stands for. */
    private static final double FETCHING_SHARE = 1 / 3.0;

    private static final int REPORT_EVERY_BYTES = 1 << 20;
    private static final int USUAL_HEADER_BYTES = 2;

    private final RecordCursor cursor;
    private final TaskMeter meter;
    private final Tally records;
    private final double totalBytes;
    private long bytes;
    private long nextReport;

    MeteredCursor(RecordCursor cursor, TaskMeter meter) {
        this.cursor = cursor;
        this.meter = meter;
        this.records = meter.counter(TaskCounter.REDUCE_INPUT_RECORDS);
        this.totalBytes =
                (double) meter.counter(TaskCounter.REDUCE_SHUFFLE_BYTES).value();
    }

    @Override
    public boolean next() throws IOException {
        if (!cursor.next()) {
            return false;
        }
        records.increment();
        bytes += (long) USUAL_HEADER_BYTES + key().length() + value().length();
        if (bytes >= nextReport) {
            nextReport = bytes + REPORT_EVERY_BYTES;
            meter.advanceTo(FETCHING_SHARE + (1 - FETCHING_SHARE) * bytes / totalBytes);
        }
        return true;
    }

    @Override
    public Bytes key() {
        return cursor.key();
    }

    @Override
    public Bytes value() {
        return cursor.value();
    }

    @Override
    public void close() throws IOException {
        cursor.close();
    }
}
