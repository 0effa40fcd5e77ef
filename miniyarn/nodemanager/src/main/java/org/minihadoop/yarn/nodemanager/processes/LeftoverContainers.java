package org.minihadoop.yarn.nodemanager.processes;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.protocol.ContainerId;

/** The containers of a NodeManager that was killed. */
public final class LeftoverContainers {
    private static final Duration GRACE = Duration.ofMillis(250);

    private LeftoverContainers() {}

    /**
     * Ends their processes and removes their working directories. The NodeManager with these settings must not be
     * running. Returns the containers that it had left.
     */
    public static List<ContainerId> end(Settings settings) throws IOException {
        return end(NodeDirectories.from(settings), Host.local());
    }

    public static List<ContainerId> end(NodeDirectories directories, Host host) throws IOException {
        Map<ContainerId, Path> leftovers = directories.findWorkingDirectories();
        if (leftovers.isEmpty()) {
            return List.of();
        }
        CompletableFuture<Void> failure = new CompletableFuture<>();
        try (Reaper reaper = new Reaper(host, GRACE, failure::completeExceptionally)) {
            List<CompletableFuture<Void>> endings = new ArrayList<>();
            for (Map.Entry<ContainerId, Path> leftover : leftovers.entrySet()) {
                endings.add(reaper.end(FamilyFile.read(leftover.getKey(), leftover.getValue(), host)));
            }
            Futures.await(CompletableFuture.anyOf(failure, Futures.all(endings)));
        }
        for (Path workingDirectory : leftovers.values()) {
            Cleaner.deleteNow(workingDirectory);
            Cleaner.deleteNow(FamilyFile.beside(workingDirectory));
        }
        return List.copyOf(leftovers.keySet());
    }
}
