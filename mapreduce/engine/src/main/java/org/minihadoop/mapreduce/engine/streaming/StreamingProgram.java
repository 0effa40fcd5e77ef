package org.minihadoop.mapreduce.engine.streaming;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Optional;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.OutputFormat;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.keyfields.SortKeys;
import org.minihadoop.mapreduce.engine.record.Combiner;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.Groups;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.task.Front;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/** One task of a Streaming job. The job is wholly described by its settings; a stage with no command passes records on. */
public final class StreamingProgram implements Front.Program {
    static final String AGGREGATE = "aggregate";

    private final RunningTask task;
    private final StreamKeys keys;
    private Settings settings;

    public StreamingProgram(RunningTask task) {
        this.task = task;
        this.settings = task.job()
                .settings()
                .with(ScriptEnvironment.factsOf(task.attempt(), task.job().reduces()));
        this.keys = new StreamKeys(settings);
    }

    @Override
    public ShuffleRules shuffleRules() {
        return new ShuffleRules(keys.partitioning(task.job().reduces()), KeyOrder.BYTES, KeyOrder.BYTES, combiner());
    }

    @Override
    public void map(byte[] split, RecordSink out) throws IOException {
        SortKeys sortKeys = keys.newSortKeys();
        runMapper(split, (key, value) -> out.accept(sortKeys.encode(key), value));
    }

    @Override
    public void mapToOutput(byte[] split) throws IOException {
        OutputFormat.Writer<Bytes, Bytes> part = StreamOutput.from(settings).open(task);
        runMapper(split, counting(part, TaskCounter.MAP_OUTPUT_RECORDS));
        part.finish();
    }

    /** As in Hadoop, a reduce that gets no record leaves an empty file, whatever its program would print. */
    @Override
    public void reduce(CursorGroups groups) throws IOException {
        OutputFormat.Writer<Bytes, Bytes> part = StreamOutput.from(settings).open(task);
        RecordSink out = counting(part, TaskCounter.REDUCE_OUTPUT_RECORDS);
        Optional<String> command = Stage.REDUCER.command(settings);
        if (command.isEmpty() || aggregates()) {
            reduceHere(groups, out);
        } else if (groups.nextGroup()) {
            script(Stage.REDUCER, command.get()).reduce(groups, keys.newSortKeys(), out);
        }
        part.finish();
    }

    @Override
    public void finish() {}

    private void runMapper(byte[] split, RecordSink out) throws IOException {
        FilePart part = FilePart.readFrom(new DataInputStream(new ByteArrayInputStream(split)));
        settings = settings.with(ScriptEnvironment.factsOf(part));
        StreamInput format = StreamInput.from(settings);
        Optional<String> command = Stage.MAPPER.command(settings);
        if (command.isPresent()) {
            script(Stage.MAPPER, command.get()).run(sink -> format.read(part, task, sink), out);
        } else {
            format.read(part, task, new Unchanged(Stage.MAPPER.outputCut(settings), out));
        }
    }

    private void reduceHere(Groups groups, RecordSink out) throws IOException {
        SortKeys sortKeys = keys.newSortKeys();
        boolean aggregates = aggregates();
        while (groups.nextGroup()) {
            Bytes key = sortKeys.decode(groups.key());
            if (aggregates) {
                Aggregate aggregate = Aggregate.of(key);
                out.accept(aggregate.withoutPrefix(key), aggregate.over(groups));
            }
            while (!aggregates && groups.nextValue()) {
                out.accept(key, groups.value());
            }
        }
    }

    private Optional<Combiner> combiner() {
        StreamCombiners combiners = new StreamCombiners(task, keys);
        if (aggregates()) {
            return Optional.of(combiners::aggregate);
        }
        return Stage.COMBINER
                .command(settings)
                .map(command -> (run, out) -> combiners.pipe(script(Stage.COMBINER, command), run, out));
    }

    private boolean aggregates() {
        return Stage.REDUCER.command(settings).orElse("").equals(AGGREGATE);
    }

    private Script script(Stage stage, String command) {
        return new Script(stage, command, settings, task);
    }

    private RecordSink counting(OutputFormat.Writer<Bytes, Bytes> part, TaskCounter counter) {
        Tally records = task.meter().counter(counter);
        return (key, value) -> {
            records.increment();
            part.write(key, value);
        };
    }

    /** The identity mapper: a record keeps its key, and a plain line is cut as if {@code cat} had printed it. */
    private record Unchanged(LineCut cut, RecordSink out) implements LineSink {
        @Override
        public void line(Bytes line) throws IOException {
            cut.send(line, out);
        }

        @Override
        public void line(Bytes key, Bytes separator, Bytes value) throws IOException {
            out.accept(key, value);
        }
    }
}
