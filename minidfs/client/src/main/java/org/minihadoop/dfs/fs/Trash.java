package org.minihadoop.dfs.fs;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/**
 * A user's trash, laid out as Hadoop's is: removed files go under {@code .Trash/Current}, which from time to time is
 * renamed after that time, and is deleted once it is old enough.
 */
public final class Trash {
    public static final String INTERVAL_KEY = "fs.trash.interval";

    private static final String CHECKPOINT_PATTERN = "yyMMddHHmmss";
    private static final Mode PRIVATE = new Mode(0700);

    private final FileSystem files;
    private final Duration interval;
    private final FsPath root;
    private final FsPath current;

    public Trash(FileSystem files, FsPath home, Duration interval) {
        this.files = files;
        this.interval = interval;
        root = rootUnder(home);
        current = root.child("Current");
    }

    public static FsPath rootUnder(FsPath home) {
        return home.child(".Trash");
    }

    /** Moves the path in and says where to. Empty if the trash is off or holds the path already. */
    public Optional<FsPath> take(FsPath path) throws IOException {
        if (interval.isZero() || path.startsWith(root)) {
            return Optional.empty();
        }
        if (root.startsWith(path)) {
            throw new IOException("Cannot move \"" + files.locate(path) + "\" to the trash, as it contains the trash. "
                    + "Consider using -skipTrash option");
        }
        try {
            FsPath target = freePlaceFor(path);
            files.mkdirs(target.parent(), PRIVATE);
            files.rename(path, target);
            return Optional.of(target);
        } catch (ClusterException e) {
            throw new ClusterException(
                    e.code(),
                    "Failed to move to trash: " + files.locate(path) + ": "
                            + e.getMessage().lines().findFirst().orElse("") + " Consider using -skipTrash option",
                    e);
        }
    }

    /** Deletes the checkpoints that are old enough, and makes a new one of what is current. */
    public void expunge(boolean everything) throws IOException {
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern(CHECKPOINT_PATTERN).withZone(ZoneId.systemDefault());
        Instant now = Instant.now();
        // Names of one length sort as their times do.
        String oldestKept = format.format(now.minus(interval));
        for (FileStatus entry : files.exists(root) ? files.list(root) : List.<FileStatus>of()) {
            boolean isCheckpoint = entry.name().matches("\\d{12}(-\\d+)?");
            if (everything
                    ? isCheckpoint || entry.path().equals(current)
                    : isCheckpoint && entry.name().compareTo(oldestKept) < 0) {
                files.deleteTree(entry.path());
            }
        }
        if (files.exists(current)) {
            FsPath checkpoint = root.child(format.format(now));
            for (int number = 1; files.exists(checkpoint); number++) {
                checkpoint = root.child(format.format(now) + "-" + number);
            }
            files.rename(current, checkpoint);
        }
    }

    /** The same path under the trash. A name that something removed earlier has taken gets the time added. */
    private FsPath freePlaceFor(FsPath path) throws IOException {
        FsPath place = current;
        List<String> names = path.names();
        for (int depth = 0; depth < names.size(); depth++) {
            FsPath next = place.child(names.get(depth));
            Optional<FileStatus> taken = files.find(next);
            boolean isUsable = taken.isEmpty() || (taken.get().isDirectory() && depth < names.size() - 1);
            place = isUsable ? next : place.child(names.get(depth) + System.currentTimeMillis());
        }
        return place;
    }
}
