package org.minihadoop.yarn.resourcemanager.service;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.minihadoop.common.daemon.AwakeClock;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.applications.ApplicationsManager;
import org.minihadoop.yarn.resourcemanager.store.RocksApplicationStore;

/** Runs the {@link ApplicationsManager} on its one thread, and settles it after every call and every tick. */
public final class EventLoop implements Closeable {
    private static final Duration TICK = Duration.ofMillis(200);
    private static final Duration LONGEST_UNPAUSED_GAP = Duration.ofSeconds(1);

    /** A call on the manager. It refuses by throwing. */
    @FunctionalInterface
    interface Call<T> {
        T apply(ApplicationsManager manager) throws IOException;
    }

    /** A call that has no answer but "done". */
    @FunctionalInterface
    interface Command {
        void apply(ApplicationsManager manager) throws IOException;
    }

    private record Loaded(RocksApplicationStore store, ApplicationsManager manager) {}

    private final EventThread thread;
    private final CompletableFuture<Loaded> loaded;

    /** Returns at once, so that the ports can be opened while the store is; calls wait their turn behind that. */
    public EventLoop(Settings settings, DaemonContext context, SettingsFiles files, YarnTokens tokens) {
        this.thread = new EventThread("resourcemanager", context.onFatalError());
        this.loaded = thread.submit(() -> load(settings, context, files, tokens));
    }

    public void awaitLoaded() throws IOException {
        Futures.await(loaded);
        thread.every(TICK, () -> {
            loaded.join().manager().tick();
            settle(loaded.join());
        });
    }

    <T> CompletableFuture<T> call(Call<T> call) {
        return thread.submit(() -> {
            Loaded state = Futures.await(loaded);
            try {
                return call.apply(state.manager());
            } finally {
                settle(state);
            }
        });
    }

    /** For a call whose answer may be held back. */
    <T> CompletableFuture<T> hold(Call<CompletableFuture<T>> call) {
        return call(call).thenCompose(Function.identity());
    }

    <T> CompletableFuture<T> run(Command command, T done) {
        return call(manager -> {
            command.apply(manager);
            return done;
        });
    }

    @Override
    public void close() throws IOException {
        thread.close();
        if (loaded.isDone() && !loaded.isCompletedExceptionally()) {
            loaded.join().store().close();
        }
    }

    private static Loaded load(Settings settings, DaemonContext context, SettingsFiles files, YarnTokens tokens)
            throws IOException {
        ApplicationsManager.Config config = ApplicationsManager.Config.from(settings, files.readQueues());
        HostLists hosts = files.readHosts();
        return Resources.open(resources -> {
            RocksApplicationStore store = resources.add(RocksApplicationStore.open(settings, context.storage()));
            Clock clock = new AwakeClock(context.clock(), LONGEST_UNPAUSED_GAP);
            ApplicationsManager manager =
                    new ApplicationsManager(config, store.beginRun(clock.millis()), tokens, clock);
            manager.nodes().setHosts(hosts, OptionalInt.empty());
            return new Loaded(store, manager);
        });
    }

    /** A change that cannot be stored is fatal: the state in memory is then ahead of what a restart would find. */
    private static void settle(Loaded state) {
        try {
            state.manager().settle(state.store());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
