package org.minihadoop.mapreduce.engine.typed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.engine.encoding.Encoding;
import org.minihadoop.mapreduce.engine.input.LineBatches;
import org.minihadoop.mapreduce.engine.input.PartStream;
import org.minihadoop.mapreduce.engine.merge.SortConfig;
import org.minihadoop.mapreduce.engine.output.OutputFiles;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.split.InputFiles;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.mapreduce.engine.split.SplitSizes;
import org.minihadoop.mapreduce.engine.task.JobRuntime;
import org.minihadoop.mapreduce.engine.task.PreparedJob;

/** Checks a job that was written on our Java API, splits its input, and serializes it. */
public final class JobPreparation {
    private static final String REDUCES_KEY = "mapreduce.job.reduces";
    private static final long SMALLEST_SAMPLE_PART = 4096;

    private final JobPlan.Steps<?, ?> steps;
    private final JobRuntime job;
    private final List<List<InputFile>> filesBySource = new ArrayList<>();

    private JobPreparation(JobPlan.Steps<?, ?> steps, JobRuntime job) {
        this.steps = steps;
        this.job = job;
    }

    public static PreparedJob prepare(JobPlan plan, Settings clientSettings, FileSystems fileSystems)
            throws IOException {
        Settings settings = clientSettings.with(plan.settings());
        int reduces =
                plan.steps().reducer() == null ? 0 : settings.integer(REDUCES_KEY, 1, 0, PreparedJob.MOST_REDUCES);
        JobRuntime job = new JobRuntime(
                settings, fileSystems, reduces, Runtime.getRuntime().maxMemory());
        return new JobPreparation(plan.steps(), job).prepare(plan);
    }

    private PreparedJob prepare(JobPlan plan) throws IOException {
        check();
        InputFiles finder = new InputFiles(job.fileSystems(), job.settings());
        for (JobPlan.Source<?, ?, ?> source : steps.sources()) {
            Input<?> input = source.input();
            filesBySource.add(input.layout() instanceof Input.Ranges ? List.of() : finder.find(input.paths()));
        }
        Definition definition = new Definition(steps, locate(plan.sideFiles()), List.of());
        if (steps.shuffle().isTotalOrder() && job.reduces() > 1) {
            definition = new Definition(steps, definition.sideFiles(), sample(definition));
        }
        List<Split> splits = new ArrayList<>();
        for (MapInput input : inputs(SplitSizes.from(job.settings()))) {
            splits.add(input.toSplit());
        }
        String output = job.fileSystems().resolve(steps.output().path()).toString();
        return new PreparedJob(
                plan.name(), job.settings(), definition.toBytes(), Optional.of(output), splits, job.reduces());
    }

    /** Refuses here, to the user's face, what every task would otherwise fail on. */
    private void check() {
        JobException.require(!steps.output().path().isEmpty(), "The job's output path is empty.");
        SortConfig.from(job.settings(), job.memoryBytes());
        OutputFiles.codecFrom(job.settings());
        JobPlan.Shuffle<?, ?> shuffle = steps.shuffle();
        if (job.reduces() > 0) {
            Encoding.of(shuffle.keyType());
            Encoding.of(shuffle.valueType());
        }
        JobException.require(
                job.reduces() <= 1
                        || shuffle.groupOrder() == null
                        || shuffle.partitioner() != null
                        || shuffle.isTotalOrder(),
                "With several reducers, groupBy needs partitionBy or totalOrder, to send a whole group to one of them.");
    }

    private List<String> locate(List<String> sideFiles) throws IOException {
        List<String> locations = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String file : sideFiles) {
            Location location = job.fileSystems().resolve(file);
            FileStatus status = job.fileSystems().get(location).status(location.path());
            JobException.require(status.isFile(), "The side file " + location + " is a directory.");
            JobException.require(names.add(status.name()), "Two side files are named " + status.name() + ".");
            locations.add(location.toString());
        }
        return locations;
    }

    /** Samples from parts of a size of its own, so that one large split is sampled throughout. */
    private List<Bytes> sample(Definition definition) throws IOException {
        long bytes = 0;
        for (List<InputFile> files : filesBySource) {
            for (InputFile file : files) {
                bytes += file.length();
            }
        }
        long size = Math.max(SMALLEST_SAMPLE_PART, bytes / Sampler.inputsWanted(job.reduces()));
        ClassLoader loader = steps.sources().get(0).mapper().getClass().getClassLoader();
        Definition copy = Definition.from(definition.toBytes(), loader);
        return new Sampler<>(copy.steps(), copy.sideFiles(), job).boundaries(inputs(new SplitSizes(size, size)));
    }

    private List<MapInput> inputs(SplitSizes sizes) throws IOException {
        List<MapInput> inputs = new ArrayList<>();
        for (int source = 0; source < filesBySource.size(); source++) {
            Input.Layout<?> layout = steps.sources().get(source).input().layout();
            if (layout instanceof Input.Ranges ranges) {
                SplitSizes.requireFewEnough(ranges.tasks());
                for (int range = 0; range < ranges.tasks(); range++) {
                    inputs.add(new MapInput(source, List.of(), range));
                }
            }
            for (List<FilePart> parts : divide(layout, filesBySource.get(source), sizes)) {
                inputs.add(new MapInput(source, parts, 0));
            }
            SplitSizes.requireFewEnough(inputs.size());
        }
        return inputs;
    }

    private List<List<FilePart>> divide(Input.Layout<?> layout, List<InputFile> files, SplitSizes sizes)
            throws IOException {
        int linesPerTask = layout instanceof Input.Lines lines ? lines.linesPerTask() : 0;
        List<FilePart> parts = new ArrayList<>();
        for (InputFile file : files) {
            if (linesPerTask > 0) {
                parts.addAll(LineBatches.cut(file, linesPerTask, job.reading(PartStream.Progress.IGNORED)));
            } else {
                parts.addAll(Layouts.canSplit(layout, file) ? sizes.cut(file) : List.of(file.whole()));
            }
        }
        return linesPerTask > 0 ? parts.stream().map(List::of).toList() : sizes.pack(parts);
    }
}
