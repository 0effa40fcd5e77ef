package org.minihadoop.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;

/** The changes to directories that a power cut would undo. A move is durable once its target's directory is synced. */
final class UnsyncedNames {
    private enum Kind {
        MADE,
        MOVED,
        REMOVED
    }

    /** {@code lost} is the file that was removed or replaced at {@code path}; null for none, or for a directory. */
    private record Change(Kind kind, Path path, Path source, byte @Nullable [] lost) {}

    private final List<Change> changes = new ArrayList<>();

    void made(Path path) {
        changes.add(new Change(Kind.MADE, path.toAbsolutePath(), path.toAbsolutePath(), null));
    }

    void moved(Path source, Path target, byte @Nullable [] replaced) {
        followDirectory(source.toAbsolutePath(), target.toAbsolutePath());
        changes.add(new Change(Kind.MOVED, target.toAbsolutePath(), source.toAbsolutePath(), replaced));
    }

    void removed(Path path, byte @Nullable [] contents) {
        changes.add(new Change(Kind.REMOVED, path.toAbsolutePath(), path.toAbsolutePath(), contents));
    }

    void synced(Path directory) {
        changes.removeIf(change -> FileTrees.parentOf(change.path()).equals(directory.toAbsolutePath()));
    }

    /** Undoes the newest first, until one survives, and with it all before it. */
    void undo(BooleanSupplier survives) throws IOException {
        while (!changes.isEmpty() && !survives.getAsBoolean()) {
            undo(changes.remove(changes.size() - 1));
        }
        changes.clear();
    }

    private void undo(Change change) throws IOException {
        Path path = change.path();
        if (!Files.isDirectory(FileTrees.parentOf(change.source()))) {
            return;
        }
        if (change.kind() == Kind.MADE) {
            FileTrees.delete(path);
        } else if (change.kind() == Kind.MOVED && Files.exists(path)) {
            Storage.disk().rename(path, change.source());
            followDirectory(path, change.source());
        } else if (change.kind() == Kind.REMOVED && change.lost() == null) {
            Files.createDirectories(path);
        }
        if (change.lost() != null) {
            Files.deleteIfExists(path);
            Storage.disk().write(path, change.lost());
        }
    }

    /** The changes within a directory move with it. */
    private void followDirectory(Path from, Path to) {
        changes.replaceAll(change -> new Change(
                change.kind(), rebased(change.path(), from, to), rebased(change.source(), from, to), change.lost()));
    }

    private static Path rebased(Path path, Path from, Path to) {
        return path.startsWith(from) && !path.equals(from) ? to.resolve(from.relativize(path)) : path;
    }
}
