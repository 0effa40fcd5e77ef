package org.minihadoop.yarn.nodemanager.disks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;

/** Judges each directory by the bytes that are free on its disk, and spreads work over those that have enough. */
public final class Disks {
    private static final String RESERVE_KEY = "yarn.nodemanager.disk-health-checker.min-free-space-per-disk-mb";

    private final NodeDirectories directories;
    private final Storage storage;
    private final long reserveMegabytes;
    private final AtomicInteger turn = new AtomicInteger();

    public Disks(NodeDirectories directories, Storage storage, Settings settings) {
        this.directories = directories;
        this.storage = storage;
        this.reserveMegabytes = settings.integer(RESERVE_KEY, 256, 0, Integer.MAX_VALUE);
    }

    /** Why no container can start here, if that is so. */
    public Optional<String> problem() {
        try {
            localDirectories();
            logDirectories();
            return Optional.empty();
        } catch (ClusterException problem) {
            return Optional.of(problem.getMessage());
        }
    }

    /** The local directories that have room, a different one first each time. */
    public List<Path> localDirectories() throws ClusterException {
        return usable(directories.local(), NodeDirectories.LOCAL_KEY, turn.getAndIncrement());
    }

    public List<Path> logDirectories() throws ClusterException {
        return usable(directories.logs(), NodeDirectories.LOGS_KEY, turn.get());
    }

    /** The directories, local or for logs, whose disks have less free than the limit. */
    public List<Path> lowDirectories() {
        return all().filter(directory -> spareBytes(directory) < 0).toList();
    }

    /** How much can be written before some directory is under the limit. */
    public long leastSpareBytes() {
        return all().mapToLong(this::spareBytes).min().orElseThrow();
    }

    public String describeShortage(Path directory) {
        return directory + " has " + (storage.freeBytes(directory) >> 20) + " MB free, under the " + reserveMegabytes
                + " MB of " + RESERVE_KEY;
    }

    private Stream<Path> all() {
        return Stream.concat(directories.local().stream(), directories.logs().stream());
    }

    private long spareBytes(Path directory) {
        return storage.freeBytes(directory) - (reserveMegabytes << 20);
    }

    private List<Path> usable(List<Path> candidates, String key, int rotation) throws ClusterException {
        List<Path> usable = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Path directory : candidates) {

            if (!Files.isWritable(directory)) {
                problems.add(directory + " cannot be written");
            } else if (spareBytes(directory) < 0) {
                problems.add(describeShortage(directory));
            } else {
                usable.add(directory);
            }
        }
        if (usable.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.NOT_ENOUGH_SPACE,
                    "No usable disk: " + String.join("; ", problems) + ". Free some space, or add a directory to " + key
                            + ".");
        }
        Collections.rotate(usable, rotation);
        return usable;
    }
}
