package org.minihadoop.common.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Local directories, taken whole. */
public final class FileTrees {
    private FileTrees() {}

    public static Path parentOf(Path path) {
        return Objects.requireNonNull(path.toAbsolutePath().getParent(), "The root has no parent");
    }

    /** A directory's entries in order of name; none if it does not exist. */
    public static List<Path> children(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.sorted().toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /** Removes a file or tree if it is there. It follows no symbolic link. */
    public static void delete(Path root) throws IOException {
        delete(Storage.disk(), root);
    }

    public static void delete(Storage storage, Path root) throws IOException {
        if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            for (Path child : children(root)) {
                delete(storage, child);
            }
        }
        storage.delete(root);
    }
}
