package org.minihadoop.acceptance.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A command line, run to its end and timed. */
public final class Command {
    private static final Duration TIME_LIMIT = Duration.ofHours(1);

    private final ProcessBuilder builder;

    public Command(List<String> words) {
        builder = new ProcessBuilder(words).redirectInput(new File("/dev/null"));
        // Both systems run on the JVM that runs us.
        with("JAVA_HOME", System.getProperty("java.home"));
    }

    public Command with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    public Command in(Path directory) {
        builder.directory(directory.toFile());
        return this;
    }

    public Command reading(Path input) {
        builder.redirectInput(input.toFile());
        return this;
    }

    /** Sends standard output to a file, and leaves it out of the outcome. */
    public Command writing(Path output) {
        builder.redirectOutput(output.toFile());
        return this;
    }

    /** Starts it in the background. */
    public Process start(Path log) throws IOException {
        return builder.redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()))
                .start();
    }

    public Outcome succeed() throws IOException {
        return run().requireSuccess();
    }

    public Outcome run() throws IOException {
        // Files, not pipes: a daemon that inherits a pipe would keep us reading for ever.
        Path output = Files.createTempFile("command", ".out");
        Path errors = Files.createTempFile("command", ".err");
        try {
            if (builder.redirectOutput().equals(Redirect.PIPE)) {
                writing(output);
            }
            builder.redirectError(errors.toFile());
            long start = System.nanoTime();
            int exitCode = awaitExit(builder.start());
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            return new Outcome(builder.command(), exitCode, text(output), text(errors), elapsed);
        } finally {
            Files.delete(output);
            Files.delete(errors);
        }
    }

    private int awaitExit(Process process) throws IOException {
        try {
            if (process.waitFor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                return process.exitValue();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        process.destroyForcibly();
        throw new InterruptedIOException("Gave up on " + String.join(" ", builder.command()));
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
