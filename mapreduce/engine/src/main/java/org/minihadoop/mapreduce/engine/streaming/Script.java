package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.engine.keyfields.SortKeys;
import org.minihadoop.mapreduce.engine.record.Groups;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.task.RunningTask;

/**
 * One run of a user's program. Each of its three pipes has a thread, so that none can fill up unattended. The task's
 * own thread only waits: a thread that reads a pipe is deaf to the interrupt that stops a task.
 *
 * @param settings the job's, with the facts of this task
 */
record Script(Stage stage, String command, Settings settings, RunningTask task) {
    static final String DIRECTORY_KEY = "minihadoop.streaming.directory";

    private static final int FIRST_SIGNAL_CODE = 128;

    /** Runs it as a reducer or combiner, over the current group and all that follow. */
    void reduce(Groups groups, SortKeys sortKeys, RecordSink out) throws IOException {
        Bytes separator = stage.inputSeparator(settings);
        run(
                sink -> {
                    do {
                        Bytes key = sortKeys.decode(groups.key());
                        while (groups.nextValue()) {
                            sink.line(key, separator, groups.value());
                        }
                    } while (groups.nextGroup());
                },
                out);
    }

    void run(LineSink.Source input, RecordSink out) throws IOException {
        Process process = start();
        ErrorOutput errors =
                new ErrorOutput(settings.string("stream.stderr.reporter.prefix", "reporter:"), task.meter());
        CompletableFuture<?> feeding = attend(process, "script-input", () -> feed(input, process.getOutputStream()));
        CompletableFuture<?> following =
                attend(process, "script-errors", () -> errors.follow(process.getErrorStream()));
        FutureTask<?> collecting = new FutureTask<>(() -> {
            collect(process, out);
            return true;
        });
        Threads.start("script-output", collecting);
        try {
            await(collecting);
            int exitCode = process.waitFor();
            // A fault of ours, such as a damaged input file, comes before the exit that it caused.
            Futures.await(feeding);
            Futures.await(following);
            if (exitCode != 0 && settings.bool("stream.non.zero.exit.is.failure", true)) {
                throw new JobException(describe() + endingOf(exitCode) + errors.ending());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(describe() + " was stopped.");
        } finally {
            kill(process);
            // It may be waiting for a combiner.
            collecting.cancel(true);
        }
    }

    /** Leaves an unchecked failure as it is, since a JobException is already worded for the user. */
    private static void await(Future<?> work) throws IOException, InterruptedException {
        try {
            work.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw ClusterException.from(e);
        }
    }

    private Process start() throws IOException {
        Path directory = settings.path(DIRECTORY_KEY, "");
        Map<String, String> environment = ScriptEnvironment.of(settings);
        CommandWords words = new CommandWords(directory, environment.getOrDefault("PATH", "/usr/bin:/bin"));
        ProcessBuilder builder = new ProcessBuilder(words.of(command)).directory(directory.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.start();
    }

    private void collect(Process process, RecordSink out) throws IOException {
        LineCut cut = stage.outputCut(settings);
        int longest = task.job().longestRecord();
        PipeLines lines = new PipeLines(process.getInputStream(), longest);
        for (Bytes line = lines.next(); line != null; line = lines.next()) {
            if (lines.wasTooLong()) {
                throw new JobException(describe() + " printed a line of over " + longest
                        + " bytes. Give the task more memory, or print shorter lines.");
            }
            cut.send(line, out);
        }
    }

    private static void feed(LineSink.Source input, OutputStream pipe) throws IOException {
        PipeWriter writer = new PipeWriter(pipe);
        try {
            input.feed(writer);
            writer.flush();
            pipe.close();
        } catch (PipeWriter.StoppedReading e) {
            // Like head, it needs no more.
        }
    }

    private interface Duty {
        void run() throws IOException;
    }

    /** If the duty fails, the program must not take its input for complete, or wait for ever. */
    private static CompletableFuture<?> attend(Process process, String threadName, Duty duty) {
        CompletableFuture<?> done = Futures.supply(work -> Threads.start(threadName, work), () -> {
            duty.run();
            return true;
        });
        return done.whenComplete((result, failure) -> {
            if (failure != null) {
                kill(process);
            }
        });
    }

    /** Through the handle, which leaves the pipes open for whoever is still reading them. */
    private static void kill(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private String describe() {
        return "The " + stage.name().toLowerCase(Locale.ROOT) + " '" + command + "'";
    }

    private String endingOf(int exitCode) {
        String signal = exitCode > FIRST_SIGNAL_CODE ? " (signal " + (exitCode - FIRST_SIGNAL_CODE) + ")" : "";
        String input = settings.optional("mapreduce.map.input.file")
                .map(file -> " on " + file)
                .orElse("");
        return " exited with code " + exitCode + signal + input + ".";
    }
}
