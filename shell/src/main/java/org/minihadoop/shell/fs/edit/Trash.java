package org.minihadoop.shell.fs.edit;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.shell.fs.operand.FileRun;

/**
 * A user's trash, laid out as Hadoop's is: removed files go under {@code .Trash/Current}, which from time to time is
 * renamed after that time, and is deleted once it is old enough.
 */
final class Trash {
    private static final String INTERVAL_KEY = "fs.trash.interval";
    private static final String CHECKPOINT_PATTERN = "yyMMddHHmmss";
    private static final Mode PRIVATE = new Mode(0700);

    private final FileSystem files;
    private final Duration interval;
    private final FsPath root;
    private final FsPath current;

    private Trash(FileSystem files, Duration interval) {
        this.files = files;
        this.interval = interval;
        root = files.homeDirectory().child(".Trash");
        current = root.child("Current");
    }

    /** The interval is that of a -D option, else the NameNode's, else that of the site files. */
    static Trash of(FileSystem files, FileRun run) throws IOException {
        Duration ofServer = files instanceof DfsFileSystem distributed
                        && !run.session().overrides().containsKey(INTERVAL_KEY)
                ? distributed.serverDefaults().trashInterval()
                : Duration.ZERO;
        double minutes = run.settings().decimal(INTERVAL_KEY, 0, 0, Integer.MAX_VALUE);
        return new Trash(files, ofServer.isZero() ? Duration.ofMillis((long) (minutes * 60_000)) : ofServer);
    }

    /** Moves the path in and says where to. Empty if the trash is off or holds the path already. */
    Optional<FsPath> take(FsPath path) throws IOException {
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
    void expunge(boolean everything) throws IOException {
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
