package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Context;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.api.Reducer;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.record.Combiner;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.Groups;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;
import org.minihadoop.mapreduce.engine.task.Front;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** One task's copy of a job's functions, run over the engine's bytes. */
final class TypedProgram<K, V> implements Front.Program, Surroundings.Writers {
    private static final String PART = "part";

    private final JobPlan.Steps<K, V> steps;
    private final List<Bytes> boundaries;
    private final RunningTask task;
    private final Surroundings surroundings;

    TypedProgram(Definition definition, JobPlan.Steps<K, V> steps, RunningTask task) {
        this.steps = steps;
        this.boundaries = definition.boundaries();
        this.task = task;
        this.surroundings = new Surroundings(task.job(), task.number(), task.meter(), definition.sideFiles(), this);
    }

    @Override
    public ShuffleRules shuffleRules() {
        ShuffleCoding<K, V> coding = newCoding();
        Reducer<K, V, K, V> combiner = steps.shuffle().combiner();
        return new ShuffleRules(
                coding.partitioning(task.job().reduces(), boundaries),
                coding.order(),
                coding.grouping(),
                combiner == null ? Optional.empty() : Optional.of(new Combining(combiner)));
    }

    @Override
    public void map(byte[] split, RecordSink out) throws IOException {
        map(split, surroundings.encodingTo(out, newCoding()));
    }

    @Override
    public void mapToOutput(byte[] split) throws IOException {
        OutputFormat.Writer<K, V> writer = openPart();
        map(split, surroundings.writingTo(writer, task.meter().counter(TaskCounter.MAP_OUTPUT_RECORDS)));
        writer.finish();
    }

    @Override
    public void reduce(CursorGroups groups) throws IOException {
        reduceToOutput(Objects.requireNonNull(steps.reducer()), groups);
    }

    @Override
    public void finish() throws IOException {
        surroundings.finishNamedOutputs();
    }

    @Override
    public <A, B> OutputFormat.Writer<A, B> open(Output<A, B> named) throws IOException {
        return Layouts.writer(named, named.path(), task);
    }

    private void map(byte[] split, Context<K, V> out) throws IOException {
        MapInput input = MapInput.from(split);
        new Mapping<>(steps.sources().get(input.source()), surroundings, out).run(input, task.reading(input.length()));
    }

    private <A, B> void reduceToOutput(Reducer<K, V, A, B> reducer, Groups groups) throws IOException {
        OutputFormat.Writer<A, B> writer = openPart();
        Tally records = task.meter().counter(TaskCounter.REDUCE_OUTPUT_RECORDS);
        run(reducer, groups, newCoding(), surroundings.writingTo(writer, records));
        writer.finish();
    }

    /** Returns the number of values that were read. */
    private <A, B> long run(Reducer<K, V, A, B> reducer, Groups groups, ShuffleCoding<K, V> coding, Context<A, B> out)
            throws IOException {
        Values<V> values = new Values<>(groups, coding, surroundings.fault());
        reducer.setUp(out);
        while (groups.nextGroup()) {
            values.startGroup();
            reducer.reduce(coding.keyOf(groups.key()), values, out);
            surroundings.fault().rethrow();
        }
        reducer.cleanUp(out);
        surroundings.fault().rethrow();
        return values.count();
    }

    @SuppressWarnings("unchecked") // The API has matched the output with whatever writes to it.
    private <A, B> OutputFormat.Writer<A, B> openPart() throws IOException {
        return Layouts.writer((Output<A, B>) steps.output(), PART, task);
    }

    /** A coding reuses its buffers, so each user has its own. */
    private ShuffleCoding<K, V> newCoding() {
        return new ShuffleCoding<>(steps.shuffle());
    }

    private final class Combining implements Combiner {
        private final Reducer<K, V, K, V> combiner;
        private final ShuffleCoding<K, V> coding = newCoding();
        private final KeyOrder order = coding.order();
        private final Tally outputs = task.meter().counter(TaskCounter.COMBINE_OUTPUT_RECORDS);

        Combining(Reducer<K, V, K, V> combiner) {
            this.combiner = combiner;
        }

        @Override
        public void combine(Groups groups, RecordSink out) throws IOException {
            RecordSink checked = new RecordSink() {
                @Override
                public void accept(Bytes key, Bytes value) throws IOException {
                    // Another key would be out of order, or in the wrong partition.
                    JobException.require(
                            order.areEqual(key, groups.key()), "A combiner must emit the key that it was given.");
                    outputs.increment();
                    out.accept(key, value);
                }
            };
            long inputs = run(combiner, groups, coding, surroundings.encodingTo(checked, coding));
            task.meter().counter(TaskCounter.COMBINE_INPUT_RECORDS).add(inputs);
        }
    }
}
