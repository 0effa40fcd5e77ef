package org.minihadoop.shell.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;

/** A daemon that is being started. It tells how far it has got in lines on its standard output, which we read. */
public final class Launch implements AutoCloseable {
    static final String LISTENING = "listening";
    static final String READY = "ready";
    static final String FAILED = "failed: ";

    /** How far to wait. A node that listens is ready once its master has taken it in. */
    public enum Stage {
        LISTENING,
        READY
    }

    private static final Duration LIMIT = Duration.ofMinutes(2);

    /**
     * The daemon gets a session of its own, out of reach of the terminal's signals, and a parent other than this JVM,
     * which at exit would wait 300 ms for the thread that watches a child. That parent lasts until we close its input,
     * because Java closes the pipe when it ends.
     */
    private static final String DETACH = "setsid \"$@\" & echo $!; exec >&-; read -r _";

    private final BackgroundDaemon daemon;
    private final Process parent;
    private final BufferedReader lines;
    private final long logStart;
    private final Optional<ProcessHandle> process;

    Launch(BackgroundDaemon daemon, List<String> command, Map<String, String> environment) throws IOException {
        this.daemon = daemon;
        File log = daemon.log().toFile();
        logStart = log.length();
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", DETACH, "sh");
        builder.command().addAll(command);
        builder.environment().putAll(environment);
        parent = builder.redirectError(ProcessBuilder.Redirect.appendTo(log)).start();
        lines = parent.inputReader(UTF_8);
        long pid = Long.parseLong(lines.readLine());
        process = ProcessHandle.of(pid);
        try {
            Files.writeString(daemon.pidFile(), pid + "\n");
        } catch (IOException e) {
            process.ifPresent(ProcessHandle::destroyForcibly);
            throw e;
        }
    }

    /** Waits for all of them, but fails as soon as one does. */
    static void await(List<Launch> launches, Stage stage) throws IOException {
        CompletableFuture<Void> outcome = new CompletableFuture<>();
        Set<String> waiting = ConcurrentHashMap.newKeySet();
        launches.forEach(launch -> waiting.add(launch.daemon.name()));
        for (Launch launch : launches) {
            Threads.start("launch", () -> {
                try {
                    launch.readUntil(stage == Stage.READY ? READY : LISTENING);
                    waiting.remove(launch.daemon.name());
                    if (waiting.isEmpty()) {
                        outcome.complete(null);
                    }
                } catch (IOException e) {
                    outcome.completeExceptionally(e);
                }
            });
        }
        if (!launches.isEmpty()) {
            Futures.await(outcome.completeOnTimeout(null, LIMIT.toSeconds(), TimeUnit.SECONDS));
        }
        if (!waiting.isEmpty()) {
            throw new IOException(String.join(", ", new TreeSet<>(waiting)) + " did not get ready in "
                    + LIMIT.toSeconds() + " s. See the logs in "
                    + launches.get(0).daemon.log().getParent() + ".");
        }
    }

    /** Kills the daemon, ready or not. */
    void abort() throws IOException {
        BackgroundDaemon.kill(process.stream().toList());
        Files.deleteIfExists(daemon.pidFile());
    }

    /** Leaves the daemon to itself. */
    @Override
    public void close() throws IOException {
        parent.getOutputStream().close();
    }

    private void readUntil(String wanted) throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.equals(wanted)) {
                return;
            }
            if (line.startsWith(FAILED)) {
                throw failure(line.substring(FAILED.length()));
            }
        }
        throw failure("It ended. " + firstLogLine());
    }

    /** A JVM that cannot start says why first. */
    private String firstLogLine() throws IOException {
        try (InputStream log = Files.newInputStream(daemon.log())) {
            log.skipNBytes(logStart);
            return Objects.requireNonNullElse(new BufferedReader(new InputStreamReader(log, UTF_8)).readLine(), "");
        }
    }

    private IOException failure(String cause) {
        return new IOException(daemon.name() + " did not start: " + cause + " (log: " + daemon.log() + ")");
    }
}
