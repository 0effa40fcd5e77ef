package org.minihadoop.yarn.nodemanager.processes;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.host.ProcessInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends families of processes: SIGTERM, then SIGKILL for whatever outlasts the grace time. */
public final class Reaper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reaper.class);

    /** Only a parent is told of a process's end, so the rest must be looked for. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(10);

    /** A process that waits on a dead disk, or has become another user, cannot be killed. */
    private static final Duration LONGEST_KILL = Duration.ofSeconds(5);

    private final Host host;
    private final Duration grace;
    private final EventThread thread;
    private final List<Ending> endings = new ArrayList<>();
    private boolean isLookDue;

    private static final class Ending {
        final ProcessFamily family;
        final CompletableFuture<Void> done = new CompletableFuture<>();
        final long startNanos = System.nanoTime();
        boolean wasAsked;

        Ending(ProcessFamily family) {
            this.family = family;
        }
    }

    public Reaper(Host host, Duration grace, Consumer<Throwable> onFatalError) {
        this.host = host;
        this.grace = grace;
        this.thread = new EventThread("nodemanager-reaper", onFatalError);
    }

    /** Completes when no member is left. */
    public CompletableFuture<Void> end(ProcessFamily family) {
        Ending ending = new Ending(family);
        thread.execute(() -> {
            endings.add(ending);
            lookAfter(Duration.ZERO);
        });
        return ending.done;
    }

    @Override
    public void close() {
        thread.close();
    }

    /** One reading of the process table serves all the families that end together. */
    private void lookAfter(Duration delay) {
        if (!isLookDue && !endings.isEmpty()) {
            isLookDue = true;
            thread.schedule(delay, this::look);
        }
    }

    private void look() {
        isLookDue = false;
        try {
            ProcessTable table = new ProcessTable(host);
            endings.removeIf(ending -> press(ending, ending.family.membersAmong(table)));
        } catch (IOException e) {
            LOG.warn("Cannot see which processes run: {}", e.getMessage());
        }
        lookAfter(BETWEEN_LOOKS);
    }

    /** Returns whether that was the end of it. */
    private boolean press(Ending ending, List<ProcessInfo> members) {
        Duration waited = Duration.ofNanos(System.nanoTime() - ending.startNanos);
        boolean isHopeless = ending.wasAsked && waited.compareTo(grace.plus(LONGEST_KILL)) > 0;
        if (!ending.wasAsked) {
            signal(members, ProcessHandle::destroy);
        } else if (waited.compareTo(grace) >= 0) {
            signal(members, ProcessHandle::destroyForcibly);
        }
        ending.wasAsked = true;
        if (!members.isEmpty() && isHopeless) {
            LOG.warn("SIGKILL has not ended process {} of {}.", members.get(0).id(), ending.family.container());
        }
        return (members.isEmpty() || isHopeless) && ending.done.complete(null);
    }

    private static void signal(List<ProcessInfo> members, Consumer<ProcessHandle> signal) {
        for (ProcessInfo member : members) {
            ProcessHandle.of(member.id()).ifPresent(signal);
        }
    }
}
