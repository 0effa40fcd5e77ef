package org.minihadoop.shell.mapred;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.mapreduce.engine.driver.JobEngine;
import org.minihadoop.mapreduce.engine.streaming.OldKeys;
import org.minihadoop.mapreduce.engine.streaming.Stage;
import org.minihadoop.mapreduce.engine.streaming.StreamInput;
import org.minihadoop.mapreduce.engine.streaming.StreamKeys;
import org.minihadoop.mapreduce.engine.streaming.StreamOutput;
import org.minihadoop.mapreduce.engine.streaming.StreamingJob;
import org.minihadoop.mapreduce.engine.submission.UserFiles;
import org.minihadoop.shell.command.Arguments;
import org.minihadoop.shell.command.Command;
import org.minihadoop.shell.command.GenericOptions;
import org.minihadoop.shell.command.Session;
import org.minihadoop.shell.command.Syntax;
import org.minihadoop.shell.command.UsageException;

/** {@code mapred streaming}. */
final class StreamingCommand implements Command {
    private static final Map<String, String> KEYS_OF_OPTIONS = Map.of(
            "-mapper",
            Stage.MAPPER.commandKey(),
            "-combiner",
            Stage.COMBINER.commandKey(),
            "-reducer",
            Stage.REDUCER.commandKey(),
            "-inputformat",
            StreamInput.KEY,
            "-outputformat",
            StreamOutput.KEY,
            "-partitioner",
            StreamKeys.PARTITIONER_KEY,
            "-numReduceTasks",
            "mapreduce.job.reduces");
    private static final Map<String, String> LISTS_OF_OPTIONS =
            Map.of("-file", "tmpfiles", "-files", "tmpfiles", "-archives", "tmparchives");

    @Override
    public Syntax syntax() {
        return Syntax.of("streaming", "Run a job whose mapper and reducer are programs that read and print lines.")
                .option("-input", "PATH", "A file, directory or pattern to read. May be given again.")
                .option("-output", "DIRECTORY", "Where the part files go. It must not exist.")
                .option(
                        "-mapper",
                        "COMMAND",
                        "Prints a key, a tab and a value on each line. Lines pass unchanged unless given.")
                .option("-combiner", "COMMAND", "Shrinks each map's sorted output, keeping its keys and their order.")
                .option(
                        "-reducer",
                        "COMMAND",
                        "Reads the lines sorted by key. Also 'aggregate', or NONE for no sorting.")
                .option("-numReduceTasks", "N", "The number of reducers and of part files (1).")
                .option("-file", "FILE", "Put a local file in each task's directory. May be given again.")
                .option("-files", "LIST", "The same for a comma-separated list, in which PATH#NAME renames.")
                .option("-archives", "LIST", "The same for archives, which are unpacked.")
                .option("-cmdenv", "NAME=VALUE", "Set a variable for the programs.")
                .option(
                        "-inputformat",
                        "CLASS",
                        "Text, KeyValueText, NLine or SequenceFileAsText, followed by InputFormat.")
                .option("-outputformat", "CLASS", "Text, SequenceFile or Null, followed by OutputFormat.")
                .option("-partitioner", "CLASS", "KeyFieldBasedPartitioner, to partition by some fields of the key.")
                .option("-jobconf", "KEY=VALUE", "An old spelling of -D.");
    }

    @Override
    public int run(Arguments arguments, Session session) throws IOException {
        if (!arguments.has("-input") || !arguments.has("-output")) {
            throw new UsageException("Give -input and -output");
        }
        StreamingJob job =
                new StreamingJob(withOptions(session.loadSettings(), arguments), assignments(arguments, "-cmdenv"));
        job.warnings().forEach(warning -> session.console().warn("Warning: " + warning));
        if (!JobEngine.runsLocally(job.settings())
                || UserFiles.from(job.settings()).entries().isEmpty()) {
            run(job, arguments, session);
            return 0;
        }
        Path directory = Files.createTempDirectory("streaming");
        try {
            run(job.inDirectory(directory), arguments, session);
        } finally {
            FileTrees.delete(directory);
        }
        return 0;
    }

    private static void run(StreamingJob job, Arguments arguments, Session session) throws IOException {
        try (JobEngine engine = new JobEngine(
                job.settings(), session.identity(), session.console().err())) {
            String output = arguments.value("-output").orElseThrow();
            engine.run(job.settings(), () -> job.prepare(arguments.values("-input"), output, engine.fileSystems()));
        }
    }

    private static Settings withOptions(Settings settings, Arguments arguments) {
        Map<String, String> own = new HashMap<>();
        KEYS_OF_OPTIONS.forEach((option, key) -> arguments.value(option).ifPresent(value -> own.put(key, value)));
        Settings result = OldKeys.underTodaysNames(settings.with(assignments(arguments, "-jobconf")))
                .with(own);
        for (Map.Entry<String, String> list : LISTS_OF_OPTIONS.entrySet()) {
            List<String> files = new ArrayList<>(result.list(list.getValue(), ""));
            files.addAll(arguments.values(list.getKey()));
            result = result.with(
                    list.getValue(), String.join(",", files.stream().distinct().toList()));
        }
        return result;
    }

    private static Map<String, String> assignments(Arguments arguments, String option) {
        Map<String, String> values = new HashMap<>();
        arguments.values(option).stream()
                .map(GenericOptions::assignment)
                .forEach(each -> values.put(each.getKey(), each.getValue()));
        return values;
    }
}
