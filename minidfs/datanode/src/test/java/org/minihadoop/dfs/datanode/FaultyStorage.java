package org.minihadoop.dfs.datanode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.StorageFile;

/** The disk, with writes or syncs that fail on the files that a test picks. */
final class FaultyStorage implements Storage {
    volatile Predicate<Path> failsWrites = path -> false;
    volatile Predicate<Path> failsSyncs = path -> false;

    private final Storage disk = Storage.disk();

    @Override
    public StorageFile create(Path file) throws IOException {
        return faulty(disk.create(file), file);
    }

    @Override
    public StorageFile open(Path file) throws IOException {
        return faulty(disk.open(file), file);
    }

    @Override
    public void createDirectory(Path directory) throws IOException {
        disk.createDirectory(directory);
    }

    @Override
    public void rename(Path source, Path target) throws IOException {
        disk.rename(source, target);
    }

    @Override
    public void link(Path existing, Path link) throws IOException {
        disk.link(existing, link);
    }

    @Override
    public void delete(Path path) throws IOException {
        disk.delete(path);
    }

    @Override
    public void syncDirectory(Path directory) throws IOException {
        disk.syncDirectory(directory);
    }

    private StorageFile faulty(StorageFile file, Path path) {
        return new StorageFile() {
            @Override
            public void write(ByteBuffer bytes, long position) throws IOException {
                if (failsWrites.test(path)) {
                    throw new IOException("The write failed");
                }
                file.write(bytes, position);
            }

            @Override
            public void truncate(long length) throws IOException {
                file.truncate(length);
            }

            @Override
            public void sync() throws IOException {
                if (failsSyncs.test(path)) {
                    throw new IOException("The sync failed");
                }
                file.sync();
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
    }
}
