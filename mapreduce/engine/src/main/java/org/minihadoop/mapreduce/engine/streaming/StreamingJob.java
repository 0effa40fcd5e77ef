package org.minihadoop.mapreduce.engine.streaming;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.merge.SortConfig;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.output.OutputFiles;
import org.minihadoop.mapreduce.engine.split.FilePart;
import org.minihadoop.mapreduce.engine.split.InputFile;
import org.minihadoop.mapreduce.engine.split.InputFiles;
import org.minihadoop.mapreduce.engine.split.Split;
import org.minihadoop.mapreduce.engine.split.SplitSizes;
import org.minihadoop.mapreduce.engine.submission.UserFiles;
import org.minihadoop.mapreduce.engine.task.FrontKind;
import org.minihadoop.mapreduce.engine.task.JobRuntime;
import org.minihadoop.mapreduce.engine.task.PreparedJob;

/** A Streaming job before it runs: checked, and split as Hadoop would split it. */
public final class StreamingJob {
    private static final String REDUCES_KEY = "mapreduce.job.reduces";
    private static final int DEFAULT_MAPS = 2;

    private final Settings settings;

    /** {@code variables} are those of {@code -cmdenv}. */
    public StreamingJob(Settings given, Map<String, String> variables) {
        Map<String, String> own = new HashMap<>(Map.of(FrontKind.KEY, FrontKind.STREAMING.name()));
        variables.forEach((name, value) -> own.put(ScriptEnvironment.VARIABLE_PREFIX + name, value));
        for (Stage stage : Stage.values()) {
            stage.command(given).ifPresent(command -> own.put(stage.commandKey(), programOf(stage, command)));
        }
        if (Stage.REDUCER.command(given).orElse("").equals("NONE")) {
            own.put(REDUCES_KEY, "0");
        }
        settings = given.with(own);
    }

    public Settings settings() {
        return settings;
    }

    public List<String> warnings() {
        return new StreamKeys(settings).warnings();
    }

    /** For a job that runs in this process: its programs start in this directory, which gets the job's files. */
    public StreamingJob inDirectory(Path directory) throws IOException {
        for (UserFiles.Entry file : UserFiles.from(settings).entries()) {
            if (!file.isLocal() || file.kind() != Attachment.Kind.FILE) {
                throw new BadInputException(
                        "A local Streaming job takes only local -files, not " + file.path() + ". Run it on a cluster.");
            }
            Files.createSymbolicLink(directory.resolve(Path.of(file.name()).getFileName()), file.localPath());
        }
        // With the files listed, a local job would also link them into the user's own directory.
        return new StreamingJob(
                settings.with(Map.of(Script.DIRECTORY_KEY, directory.toString(), "tmpfiles", "")), Map.of());
    }

    public PreparedJob prepare(List<String> inputs, String output, FileSystems fileSystems) throws IOException {
        JobRuntime job = new JobRuntime(
                settings,
                fileSystems,
                settings.integer(REDUCES_KEY, 1, 0, PreparedJob.MOST_REDUCES),
                Runtime.getRuntime().maxMemory());
        check(job);
        List<Split> splits = new ArrayList<>();
        for (FilePart part : cut(new InputFiles(fileSystems, settings).find(inputs), job)) {
            ByteArrayOutputStream description = new ByteArrayOutputStream();
            part.writeTo(new DataOutputStream(description));
            splits.add(new Split(description.toByteArray(), part.length(), part.hosts()));
        }
        return new PreparedJob(
                settings.string("mapreduce.job.name", "streaming"),
                settings,
                new byte[0],
                Optional.of(fileSystems.resolve(output).toString()),
                splits,
                job.reduces());
    }

    /** Refuses here, to the user's face, what every task would otherwise fail on. */
    private void check(JobRuntime job) throws IOException {
        SortConfig.from(settings, job.memoryBytes());
        OutputFiles.codecFrom(settings);
        StreamOutput.from(settings);
        List<UserFiles.Entry> shipped = UserFiles.from(settings).entries();
        for (Stage stage : Stage.values()) {
            stage.outputCut(settings);
            String program = stage.command(settings)
                    .map(command -> CommandWords.split(command).get(0))
                    .orElse("");
            for (UserFiles.Entry file : shipped) {
                if (file.isLocal() && (program.equals(file.name()) || program.equals("./" + file.name()))) {
                    CommandWords.interpreterOf(file.localPath(), file.path());
                }
            }
        }
    }

    /** Hadoop aims at {@code mapreduce.job.maps} parts of no more than a block, and numbers them from the largest. */
    private List<FilePart> cut(List<InputFile> files, JobRuntime job) throws IOException {
        long goal = files.stream().mapToLong(InputFile::length).sum()
                / Math.max(1, settings.integer("mapreduce.job.maps", DEFAULT_MAPS, 0, Integer.MAX_VALUE));
        SplitSizes bounds = SplitSizes.from(settings);
        SplitSizes sizes = new SplitSizes(bounds.least(), Math.min(goal, bounds.most()));
        List<FilePart> parts = new ArrayList<>();
        for (InputFile file : files) {
            parts.addAll(StreamInput.from(settings).cut(file, sizes, job));
            SplitSizes.requireFewEnough(parts.size());
        }
        parts.sort(Comparator.comparingLong(FilePart::length).reversed());
        return parts;
    }

    /** The command to run, or none for Hadoop's classes that change nothing. */
    private static String programOf(Stage stage, String command) {
        String identity = stage == Stage.MAPPER ? "IdentityMapper" : "IdentityReducer";
        if (HadoopClasses.names(command, identity)) {
            return "";
        }
        if (command.startsWith("org.apache.hadoop.")) {
            throw HadoopClasses.unsupported(command, identity + ", or any program");
        }
        return command;
    }
}
