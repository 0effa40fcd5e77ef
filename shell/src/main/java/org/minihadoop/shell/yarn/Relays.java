package org.minihadoop.shell.yarn;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.shell.command.Console;
import org.minihadoop.shell.command.Quoting;
import org.minihadoop.shell.command.Session;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.logs.NodeLogs;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerState;
import org.minihadoop.yarn.protocol.LaunchContext;

/** Starts each copy of {@code yarn run}'s command, and passes its output on from a thread of its own. */
final class Relays implements AutoCloseable {
    private final String commandLine;
    private final int count;
    private final boolean isLabelled;
    private final Console console;
    private final NodeLogs logs;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("relay"));
    private final Map<ContainerId, CompletableFuture<Void>> relays = new HashMap<>();
    private final AtomicReference<Exception> trouble = new AtomicReference<>();

    Relays(List<String> command, int count, boolean isLabelled, Session session) throws IOException {
        this.commandLine = command.stream().map(Relays::quote).collect(Collectors.joining(" ", "exec -- ", ""));
        this.count = count;
        this.isLabelled = isLabelled;
        this.console = session.console();
        this.logs = new NodeLogs(session.identity());
    }

    void start(int copy, Container container, MasterClient master) {
        relays.put(
                container.id(),
                CompletableFuture.runAsync(
                        () -> {
                            try {
                                if (launch(copy, container, master)) {
                                    follow(copy, container);
                                }
                            } catch (IOException | RuntimeException failure) {
                                trouble.compareAndSet(null, failure);
                            }
                        },
                        threads));
    }

    /** Waits no more for a lost container, whose node may never close the connection. */
    void abandon(ContainerId id, String warning) {
        relays.remove(id);
        console.warn(warning);
    }

    void warnAfterOutput(ContainerId id, String warning) {
        relays.computeIfPresent(id, (same, relay) -> relay.thenRun(() -> console.warn(warning)));
    }

    /** Throws whatever has made it pointless to go on, such as a closed standard output. */
    void throwIfBroken() throws IOException {
        Exception failure = trouble.get();
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (failure != null) {
            throw ClusterException.from(failure);
        }
    }

    /** Returns whether all the output has been passed on. */
    boolean awaitAll(Duration limit) throws IOException {
        boolean isDone = Futures.await(Futures.all(relays.values())
                .handle((done, failure) -> true)
                .completeOnTimeout(false, limit.toMillis(), MILLISECONDS));
        throwIfBroken();
        return isDone;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private boolean launch(int copy, Container container, MasterClient master) throws IOException {
        Map<String, String> variables =
                Map.of("CONTAINER_INDEX", Integer.toString(copy), "CONTAINER_COUNT", Integer.toString(count));
        try {
            master.nodes()
                    .start(
                            container,
                            new LaunchContext(List.of(commandLine), variables, Map.of(), Credentials.EMPTY, Map.of()));
            return true;
        } catch (ClusterException failure) {
            if (!failure.is(ErrorCode.UNREACHABLE) && !wasTakenBack(container, master)) {
                throw failure;
            }
            // Not at once: until the ResourceManager notices that the node is dead, it would offer it again and again.
            CompletableFuture.delayedExecutor(1, SECONDS).execute(() -> master.release(container.id()));
            return false;
        }
    }

    /** A container can be preempted before it starts. Its end is then on its way, like any other. */
    private static boolean wasTakenBack(Container container, MasterClient master) {
        try {
            return master.nodes().status(container).state() == ContainerState.COMPLETE;
        } catch (IOException unknownThere) {
            return false;
        }
    }

    private void follow(int copy, Container container) {
        String label = isLabelled ? copy + ": " : "";
        boolean isShared = count > 1;
        try (Lines output = new Lines(console.out(), label, isShared);
                Lines errors = new Lines(console.err(), label, isShared)) {
            logs.follow(container, output, errors);
        } catch (IOException e) {
            console.warn("The output of copy " + copy + " broke off: "
                    + ClusterException.from(e).getMessage());
        }
    }

    /** A word that passes unchanged through the NodeManager's markers, its double quotes and then its shell. */
    private static String quote(String word) {
        return Quoting.quoted(word).replaceAll("[\\\\\"$`]", "\\\\$0").replaceAll("[{}<]", "$0\"\"");
    }
}
