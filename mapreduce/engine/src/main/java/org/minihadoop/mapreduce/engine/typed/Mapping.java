package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.InputFormat;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Mapper;
import org.minihadoop.mapreduce.api.Range;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.input.RecordReader;
import org.minihadoop.mapreduce.engine.split.FilePart;

/** Feeds one map's input to its mapper. */
final class Mapping<R, K, V> {
    private final Input.Layout<R> layout;
    private final Mapper<R, K, V> mapper;
    private final Surroundings surroundings;
    private final Context<K, V> out;
    private final Tally records;

    Mapping(JobPlan.Source<R, K, V> source, Surroundings surroundings, Context<K, V> out) {
        this.layout = source.input().layout();
        this.mapper = source.mapper();
        this.surroundings = surroundings;
        this.out = out;
        this.records = surroundings.meter().counter(TaskCounter.MAP_INPUT_RECORDS);
    }

    @SuppressWarnings("unchecked") // The records of that layout are ranges.
    void run(MapInput input, PartStream.Reading reading) throws IOException {
        if (!input.parts().isEmpty()) {
            surroundings.nowReading(input.parts().get(0).file().toString(), null);
        }
        mapper.setUp(out);
        if (layout instanceof Input.Ranges ranges) {
            map((R) new Range(startOf(ranges, input.range()), startOf(ranges, input.range() + 1)));
        }
        for (FilePart part : input.parts()) {
            try (PartStream in = PartStream.open(part, reading)) {
                read(in);
            }
        }
        mapper.cleanUp(out);
        surroundings.fault().rethrow();
    }

    private void read(PartStream in) throws IOException {
        String file = in.part().file().toString();
        if (layout instanceof Input.Custom<R> custom) {
            surroundings.nowReading(file, null);
            custom.format().read(new InputFormat.Part(file, in.start(), in.end(), in), this::mapUnchecked);
            return;
        }
        if (in.part().fileLength() == 0 && !(layout instanceof Input.WholeFiles)) {
            return;
        }
        RecordReader<R> reader = Layouts.reader(layout, in);
        surroundings.nowReading(file, reader);
        for (R record = reader.next(); record != null; record = reader.next()) {
            map(record);
        }
    }

    private void map(R record) throws IOException {
        records.increment();
        try {
            mapper.map(record, out);
            surroundings.fault().rethrow();
        } catch (RuntimeException e) {
            if (!out.inputFile().isEmpty()) {
                e.addSuppressed(new JobException(
                        "The record is at byte " + out.inputOffset() + " of " + out.inputFile() + "."));
            }
            throw e;
        }
    }

    private void mapUnchecked(R record) {
        try {
            map(record);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first ranges are one longer than the rest, where the count does not divide evenly. */
    private static long startOf(Input.Ranges ranges, int index) {
        return ranges.count() / ranges.tasks() * index + Math.min(index, ranges.count() % ranges.tasks());
    }
}
