package org.minihadoop.common.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The writes that must survive a power cut. Bytes are durable after {@link StorageFile#sync}. A name that was made,
 * moved or removed is durable after {@link #syncDirectory} of its directory. Reads go straight to the files.
 */
public interface Storage {
    static Storage disk() {
        return new DiskStorage();
    }

    /** Makes a file that must not exist yet, readable by its owner alone. */
    StorageFile create(Path file) throws IOException;

    /** Opens a file that exists, to write anywhere in it. */
    StorageFile open(Path file) throws IOException;

    /** Makes one directory, unless it is there. */
    void createDirectory(Path directory) throws IOException;

    /** Moves a file or directory in one step, replacing a file at the target. */
    void rename(Path source, Path target) throws IOException;

    /** Gives an existing file a second name, which must be free. */
    void link(Path existing, Path link) throws IOException;

    /** Removes a file or an empty directory, if it is there. */
    void delete(Path path) throws IOException;

    void syncDirectory(Path directory) throws IOException;

    /** The bytes that can still be written on a directory's disk; 0 if it cannot be reached. */
    default long freeBytes(Path directory) {
        return directory.toFile().getUsableSpace();
    }

    /** Makes a directory and its missing parents, durably. */
    default void createDirectories(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            Path parent = FileTrees.parentOf(directory);
            createDirectories(parent);
            createDirectory(directory);
            syncDirectory(parent);
        }
    }

    /** Replaces a small file durably: after a power cut it holds either the old bytes or the new. */
    default void replace(Path file, byte[] contents) throws IOException {
        Path temporary = file.resolveSibling(file.getFileName() + ".tmp");
        delete(temporary);
        write(temporary, contents);
        rename(temporary, file);
        syncDirectory(FileTrees.parentOf(file));
    }

    /** Makes a file and syncs its bytes, but not yet its name. */
    default void write(Path file, byte[] contents) throws IOException {
        try (StorageFile out = create(file)) {
            out.write(ByteBuffer.wrap(contents), 0);
            out.sync();
        }
    }
}
