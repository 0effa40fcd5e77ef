package org.minihadoop.yarn.nodemanager.usage;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.nodemanager.containers.ContainerManager;
import org.minihadoop.yarn.nodemanager.disks.Disks;
import org.minihadoop.yarn.nodemanager.disks.TreeSize;
import org.minihadoop.yarn.nodemanager.launch.RunningContainer;
import org.minihadoop.yarn.nodemanager.launch.Workspace;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Kills the container that holds the most of a disk that is running out, since the DFS may live on it too. */
public final class DiskGuard implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DiskGuard.class);

    /** Ending a smaller container would lose its work and gain nothing. */
    private static final long SMALLEST_CULPRIT_BYTES = 16 << 20;

    /** The guard looks again before a writer this fast could reach the limit. */
    private static final long FASTEST_BYTES_PER_MILLI = 4 << 20;

    private static final long SHORTEST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 1000;

    private record Holder(RunningContainer container, Workspace workspace, long bytes) {}

    private final Disks disks;
    private final ContainerManager containers;
    private final EventThread thread;

    public DiskGuard(Disks disks, ContainerManager containers, Consumer<Throwable> onFatalError) {
        this.disks = disks;
        this.containers = containers;
        this.thread = new EventThread("nodemanager-disk-guard", onFatalError);
        lookAfter(LONGEST_PAUSE_MILLIS);
    }

    @Override
    public void close() {
        thread.close();
    }

    private void lookAfter(long millis) {
        thread.schedule(Duration.ofMillis(Math.min(millis, LONGEST_PAUSE_MILLIS)), this::look);
    }

    private void look() {
        List<Path> low = disks.lowDirectories();
        if (low.isEmpty()) {
            lookAfter(Math.max(SHORTEST_PAUSE_MILLIS, disks.leastSpareBytes() / FASTEST_BYTES_PER_MILLI));
        } else {
            largestIn(low).ifPresentOrElse(holder -> kill(holder, low.get(0)), () -> lookAfter(LONGEST_PAUSE_MILLIS));
        }
    }

    private Optional<Holder> largestIn(List<Path> low) {
        List<Holder> holders = new ArrayList<>();
        for (RunningContainer container : containers.running()) {
            container
                    .footprint()
                    .map(RunningContainer.Footprint::workspace)
                    .ifPresent(workspace -> holders.add(new Holder(container, workspace, bytesIn(low, workspace))));
        }
        return holders.stream()
                .filter(holder -> holder.bytes() >= SMALLEST_CULPRIT_BYTES)
                .max(Comparator.comparingLong(Holder::bytes));
    }

    private static long bytesIn(List<Path> low, Workspace workspace) {
        long bytes = 0;
        for (Path folder : List.of(workspace.workingDirectory(), workspace.logs())) {
            try {
                bytes += low.stream().anyMatch(folder::startsWith) ? TreeSize.of(folder) : 0;
            } catch (IOException e) {
                LOG.warn(
                        "Cannot measure {}: {}",
                        folder,
                        ClusterException.from(e).getMessage());
            }
        }
        return bytes;
    }

    /** The next look waits until the room is back, or it would blame a second container for the first one's files. */
    private void kill(Holder holder, Path directory) {
        holder.container().beforeEnd(holder.workspace()::reclaim);
        holder.container().ended().thenRun(() -> lookAfter(0));
        holder.container()
                .end(
                        ExitStatus.OVER_DISK,
                        "The container was killed: " + disks.describeShortage(directory) + ", and its "
                                + (holder.bytes() >> 20)
                                + " MB of files and logs were the most of any container. Have it write less, or free some space.");
    }
}
