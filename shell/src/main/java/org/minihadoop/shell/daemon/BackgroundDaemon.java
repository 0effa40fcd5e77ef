package org.minihadoop.shell.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.launch.JavaRuntime;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Polling;
import org.minihadoop.shell.command.Session;
import org.minihadoop.yarn.nodemanager.host.Host;

/** A daemon that outlives the command that starts it, and is found again through its pid file. */
public record BackgroundDaemon(String name, DaemonKind kind, Path pidFile, Path log) {
    /** In the daemon's environment, where it tells our process from a later one with the same pid. */
    static final String PID_FILE_VARIABLE = "MINIHADOOP_PID_FILE";

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** The directories are real paths, so that each pid file has one spelling. */
    public static BackgroundDaemon in(Path pidDirectory, Path logDirectory, String name, DaemonKind kind) {
        return new BackgroundDaemon(
                name, kind, pidDirectory.resolve(name + ".pid"), logDirectory.resolve(name + ".log"));
    }

    public Optional<ProcessHandle> process() throws IOException {
        try {
            long pid = Long.parseLong(Files.readString(pidFile).strip());
            return Host.local().hasVariable(pid, PID_FILE_VARIABLE + "=" + mark())
                    ? ProcessHandle.of(pid)
                    : Optional.empty();
        } catch (NoSuchFileException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    public boolean isRunning() throws IOException {
        return process().isPresent();
    }

    /** Starts it through the scripts, on this JVM's JDK, with the session's generic options and then {@code words}. */
    Launch launch(Session session, List<String> words) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Installation.script(kind.program()).toString(), kind.commandName()));
        for (Path file : session.settingsFiles()) {
            command.addAll(List.of("-conf", file.toString()));
        }
        session.overrides().forEach((key, value) -> command.add("-D" + key + "=" + value));
        command.addAll(words);

        Map<String, String> environment = new HashMap<>(session.environment());
        environment.put(PID_FILE_VARIABLE, mark());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put(Session.CONF_VARIABLE, session.confDirectory().toString());
        JavaRuntime runtime = JavaRuntime.current(FileTrees.parentOf(pidFile));
        environment.put(JavaRuntime.ARGUMENTS_VARIABLE, runtime.argumentFile().toString());
        return new Launch(this, command, environment);
    }

    /** Asks them all to stop, and kills those that take too long. Returns how many were running. */
    public static int stop(List<BackgroundDaemon> daemons) throws IOException {
        List<ProcessHandle> processes = new ArrayList<>();
        for (BackgroundDaemon daemon : daemons) {
            daemon.process().ifPresent(processes::add);
        }
        processes.forEach(ProcessHandle::destroy);
        if (!awaitEnd(processes)) {
            kill(processes);
        }
        for (BackgroundDaemon daemon : daemons) {
            Files.deleteIfExists(daemon.pidFile());
        }
        return processes.size();
    }

    /** Sends SIGKILL. False if it was not running. */
    public boolean kill() throws IOException {
        List<ProcessHandle> processes = process().stream().toList();
        kill(processes);
        Files.deleteIfExists(pidFile);
        return !processes.isEmpty();
    }

    static void kill(List<ProcessHandle> processes) throws IOException {
        processes.forEach(ProcessHandle::destroyForcibly);
        if (!awaitEnd(processes)) {
            throw new IOException(
                    "Some of the processes " + processes + " outlive SIGKILL. Look for a disk that hangs.");
        }
    }

    private static boolean awaitEnd(List<ProcessHandle> processes) throws IOException {
        // A ProcessHandle takes a zombie for alive, and in a container with no init nobody reaps ours.
        Host host = Host.local();
        return Polling.until(
                () -> processes.stream()
                        .allMatch(process -> host.process(process.pid()).isEmpty()),
                PATIENCE);
    }

    private String mark() {
        return pidFile.toUri().toASCIIString();
    }
}
