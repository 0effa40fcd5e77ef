package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.record.RangePartitioning;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.task.JobRuntime;

/** Finds the boundaries of a total order, by running a job's mappers over the starts of some evenly spaced inputs. */
final class Sampler<K, V> implements RecordSink, Surroundings.Writers {
    private static final int KEYS_PER_INPUT = 1000;
    private static final int BYTES_PER_INPUT = 256 * 1024;
    private static final int INPUTS_PER_REDUCE = 4;
    private static final int FEWEST_INPUTS = 10;
    private static final int MOST_INPUTS = 200;

    private final JobPlan.Steps<K, V> steps;
    private final List<String> sideFiles;
    private final JobRuntime job;
    private final List<Bytes> sample = new ArrayList<>();
    private int keysLeft;
    private long bytesLeft;

    /** @param steps a copy, since mappers may have state */
    Sampler(JobPlan.Steps<K, V> steps, List<String> sideFiles, JobRuntime job) {
        this.steps = steps;
        this.sideFiles = sideFiles;
        this.job = job;
    }

    static int inputsWanted(int reduces) {
        return (int) Math.max(FEWEST_INPUTS, Math.min((long) INPUTS_PER_REDUCE * reduces, MOST_INPUTS));
    }

    List<Bytes> boundaries(List<MapInput> inputs) throws IOException {
        ShuffleCoding<K, V> coding = new ShuffleCoding<>(steps.shuffle());
        int count = Math.min(inputs.size(), inputsWanted(job.reduces()));
        for (int i = 0; i < count; i++) {
            MapInput input = inputs.get((int) ((2L * i + 1) * inputs.size() / (2L * count)));
            Surroundings surroundings = new Surroundings(job, i, new TaskMeter(), sideFiles, this);
            keysLeft = KEYS_PER_INPUT;
            bytesLeft = BYTES_PER_INPUT;
            try {
                new Mapping<>(steps.sources().get(input.source()), surroundings, surroundings.encodingTo(this, coding))
                        .run(input, job.reading(PartStream.Progress.IGNORED));
            } catch (Enough e) {
                // On to the next input.
            }
        }
        return RangePartitioning.boundariesOf(sample, coding.rangeOrder(), job.reduces());
    }

    @Override
    public void accept(Bytes key, Bytes value) {
        sample.add(Bytes.of(key.toByteArray()));
        bytesLeft -= key.length();
        if (--keysLeft <= 0 || bytesLeft <= 0) {
            throw new Enough();
        }
    }

    /** What a mapper writes to named outputs while it is sampled is dropped. */
    @Override
    public <A, B> OutputFormat.Writer<A, B> open(Output<A, B> output) {
        return (key, value) -> {};
    }

    /** Stops a mapper, even in the middle of a record. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1;

        Enough() {
            super(null, null, false, false);
        }
    }
}
