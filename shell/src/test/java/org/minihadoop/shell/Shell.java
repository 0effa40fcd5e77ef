package org.minihadoop.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.minihadoop.shell.command.Console;
import org.minihadoop.shell.command.Output;
import org.minihadoop.shell.command.Session;

/** Runs command lines in this JVM, as the scripts would. */
public record Shell(Map<String, String> environment, Map<String, String> settings) {
    public record Result(int exitCode, String output, String errors) {}

    static {
        Path home = Path.of("").toAbsolutePath();
        System.setProperty(
                "minihadoop.home",
                (home.endsWith("shell") && !Files.exists(home.resolve("scripts")) ? home.getParent() : home)
                        .toString());
    }

    public static Shell withConf(Path directory) {
        return new Shell(Map.of(Session.CONF_VARIABLE, directory.toString()), Map.of());
    }

    /** The words of {@code line} are split at spaces; those of {@code more} are taken whole. */
    public Result run(String line, Object... more) {
        return runReading("", line, more);
    }

    public Result runReading(String input, String line, Object... more) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new Output(Channels.newChannel(output)),
                new PrintStream(errors, true, UTF_8),
                false);
        List<String> words = Stream.concat(
                        Stream.of(line.split(" ")), Stream.of(more).map(Object::toString))
                .toList();
        int exitCode = Main.run(words, new Session(console, environment, List.of(), List.of(), settings));
        return new Result(exitCode, output.toString(UTF_8), errors.toString(UTF_8));
    }

    public String succeed(String line, Object... more) {
        Result result = run(line, more);
        assertThat(result.exitCode()).as("%s: %s", line, result.errors()).isZero();
        return result.output();
    }
}
