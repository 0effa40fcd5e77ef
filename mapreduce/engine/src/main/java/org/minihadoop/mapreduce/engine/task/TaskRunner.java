package org.minihadoop.mapreduce.engine.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Objects;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.merge.MapOutput;
import org.minihadoop.mapreduce.engine.merge.ReduceInput;
import org.minihadoop.mapreduce.engine.merge.SegmentSource;
import org.minihadoop.mapreduce.engine.merge.SortConfig;
import org.minihadoop.mapreduce.engine.merge.SpillSpace;
import org.minihadoop.mapreduce.engine.output.OutputFiles;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;
import org.minihadoop.mapreduce.engine.segment.SegmentFile;
import org.minihadoop.mapreduce.engine.sort.SortMemory;
import org.minihadoop.yarn.shuffle.MapOutputFiles;

/** Runs a job's tasks: the front reads and writes records, and this sorts, spills and merges what lies between. */
public final class TaskRunner implements Tasks {
    private final JobRuntime job;
    private final Front front;
    private final SortConfig config;
    private final SortMemory memory;
    private final ByteBuffer spillBuffer = SegmentFile.newBuffer();
    private final ByteBuffer outputBuffer = SegmentFile.newBuffer();

    public TaskRunner(JobRuntime job, Front front) {
        this.job = job;
        this.front = front;
        this.config = SortConfig.from(job.settings(), job.memoryBytes());
        this.memory = new SortMemory(config.budgetBytes());
    }

    @Override
    public boolean runMap(TaskContext context, byte[] split, MapOutputFiles mapOutput) throws IOException {
        try (OutputFiles outputs = outputsOf(context, 'm')) {
            Front.Program program = front.load(new RunningTask(job, context.attempt(), context.meter(), outputs));
            if (job.reduces() == 0) {
                program.mapToOutput(split);
            } else {
                mapAndSort(program, context, split, mapOutput);
            }
            return finish(program, outputs, context.meter());
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    @Override
    public boolean runReduce(TaskContext context, SegmentSource source) throws IOException {
        TaskMeter meter = context.meter();
        try (OutputFiles outputs = outputsOf(context, 'r');
                SpillSpace space = new SpillSpace(context.scratchDirectory(), spillBuffer, config, meter)) {
            Front.Program program = front.load(new RunningTask(job, context.attempt(), meter, outputs));
            ShuffleRules rules = program.shuffleRules();
            ReduceInput input = new ReduceInput(memory, space, rules.order(), meter);
            source.deliverTo(input);
            try (RecordCursor merged = new MeteredCursor(input.merge(), meter)) {
                CursorGroups groups = new CursorGroups(merged, rules.grouping());
                program.reduce(groups);
                meter.counter(TaskCounter.REDUCE_INPUT_GROUPS).add(groups.count());
            }
            return finish(program, outputs, meter);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private void mapAndSort(Front.Program program, TaskContext context, byte[] split, MapOutputFiles files)
            throws IOException {
        TaskMeter meter = context.meter();
        try (SpillSpace space = new SpillSpace(context.scratchDirectory(), spillBuffer, config, meter)) {
            MapOutput output = new MapOutput(memory, space, program.shuffleRules(), job.reduces(), meter);
            program.map(split, output);
            Files.createDirectories(files.directory());
            try (SegmentFile data = SegmentFile.create(files.data(), outputBuffer)) {
                output.writeTo(data).write(files.index());
                meter.counter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES).add(data.length());
            }
        }
    }

    private OutputFiles outputsOf(TaskContext context, char kind) throws IOException {
        Location directory = Location.parse(context.outputDirectory());
        return new OutputFiles(
                job.fileSystems().get(directory),
                directory,
                kind,
                context.attempt().task().index(),
                job.settings());
    }

    private static boolean finish(Front.Program program, OutputFiles outputs, TaskMeter meter) throws IOException {
        program.finish();
        boolean hasFiles = outputs.finish(meter);
        meter.advanceTo(1);
        return hasFiles;
    }
}
