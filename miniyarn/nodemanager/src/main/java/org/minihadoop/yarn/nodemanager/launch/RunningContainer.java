package org.minihadoop.yarn.nodemanager.launch;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.nodemanager.processes.ProcessFamily;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;

/** A container from the moment that it is accepted. Whatever first decides its outcome stands. */
public final class RunningContainer {
    /** What a container has once its process has started. */
    public record Footprint(Workspace workspace, ProcessFamily processes) {}

    private final Grant grant;
    private final CompletableFuture<ContainerStatus> outcome = new CompletableFuture<>();
    private final CompletableFuture<ContainerStatus> ended = new CompletableFuture<>();
    private volatile @Nullable Footprint footprint;
    private volatile Runnable lastStep = () -> {};

    RunningContainer(Grant grant) {
        this.grant = grant;
    }

    public Grant grant() {
        return grant;
    }

    /** Returns at once. It has no effect on a container that is already ending. */
    public void end(int exitStatus, String diagnostics) {
        outcome.complete(ContainerStatus.ended(grant.id(), exitStatus, diagnostics));
    }

    /** Completes when none of its processes is left. */
    public CompletableFuture<ContainerStatus> ended() {
        return ended;
    }

    /** Sets what to do once its processes are gone, before anyone hears of that and collects its logs. */
    public void beforeEnd(Runnable step) {
        lastStep = step;
    }

    public Optional<Footprint> footprint() {
        return Optional.ofNullable(footprint);
    }

    CompletableFuture<ContainerStatus> outcome() {
        return outcome;
    }

    void finish() {
        lastStep.run();
        ended.complete(outcome.join());
    }

    void started(Footprint started) {
        footprint = started;
    }
}
