package org.minihadoop.common.lookup;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Runs a program for the few words that it prints. */
final class Programs {
    private static final long TIMEOUT_SECONDS = 10;

    private Programs() {}

    /** Empty if it exits with an error. */
    static Optional<List<String>> words(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                throw new ClusterException(
                        ErrorCode.FAILED,
                        command[0] + " gave no answer in " + TIMEOUT_SECONDS + " seconds. Run it by hand to see why.");
            }
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.exitValue() == 0 ? Optional.of(split(output)) : Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for " + command[0]);
        } finally {
            process.destroyForcibly();
        }
    }

    /** The words of a text, which white space or a byte order mark separate. */
    static List<String> split(String text) {
        return Stream.of(text.split("[\\s\uFEFF]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
