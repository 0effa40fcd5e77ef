package org.minihadoop.yarn.nodemanager.launch;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.yarn.nodemanager.localization.Localized;
import org.minihadoop.yarn.nodemanager.localization.ResourceCache;
import org.minihadoop.yarn.nodemanager.processes.Reaper;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a container's steps in the background: fetch its resources, spawn it, await its outcome, end its processes. */
public final class Launcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Launcher.class);
    private static final int SPAWNS_AT_ONCE = 4;

    private final ResourceCache cache;
    private final Spawner spawner;
    private final Reaper reaper;
    private final ExecutorService threads = Threads.pool("nodemanager-launcher", SPAWNS_AT_ONCE);

    public Launcher(ResourceCache cache, Spawner spawner, Reaper reaper) {
        this.cache = cache;
        this.spawner = spawner;
        this.reaper = reaper;
    }

    public RunningContainer start(ContainerRequest request) {
        RunningContainer container = new RunningContainer(request.grant());
        Identity identity = new Identity(request.user(), request.launch().credentials());
        ResourceCache.Lease lease =
                cache.acquire(request.launch().resources(), request.id().application(), identity);
        CompletableFuture<Localized> resources = lease.ready();
        // A stop does not wait for a download, but it does wait for a spawn, whose process it must then end.
        CompletableFuture.anyOf(resources, container.outcome())
                .handleAsync((first, failure) -> spawnUnlessStopped(request, resources, container), threads)
                .thenCompose(RunningContainer::outcome)
                .thenCompose(status -> endProcesses(container))
                .thenRun(() -> {
                    lease.release();
                    container.finish();
                });
        return container;
    }

    @Override
    public void close() {
        Threads.stop(threads);
    }

    private RunningContainer spawnUnlessStopped(
            ContainerRequest request, CompletableFuture<Localized> resources, RunningContainer container) {
        try {
            if (!container.outcome().isDone()) {
                spawner.spawn(request, Futures.await(resources), container);
            }
        } catch (IOException | RuntimeException e) {
            ClusterException failure = ClusterException.from(e);
            if (failure.is(ErrorCode.INTERNAL)) {
                LOG.error("Cannot start {}", request.id(), e);
            }
            container.end(
                    failure.is(ErrorCode.NOT_ENOUGH_SPACE) ? ExitStatus.DISKS_FAILED : ExitStatus.UNSET,
                    "The container could not start. " + failure.getMessage());
        }
        return container;
    }

    private CompletableFuture<Void> endProcesses(RunningContainer container) {
        return container
                .footprint()
                .map(footprint -> reaper.end(footprint.processes()))
                .orElseGet(() -> CompletableFuture.completedFuture(null));
    }
}
