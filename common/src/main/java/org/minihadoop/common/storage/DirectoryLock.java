package org.minihadoop.common.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Keeps a second daemon out of a directory. The OS lets go of it when the process dies. */
public final class DirectoryLock implements Closeable {
    public static final String FILE_NAME = "in_use.lock";

    // POSIX drops a process's lock when it closes any descriptor of the file, so a rival in this JVM must not open it.
    private static final Set<Path> HELD_IN_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private DirectoryLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    public static DirectoryLock acquire(Path directory) throws IOException {
        Path file = directory.toRealPath().resolve(FILE_NAME);
        if (!HELD_IN_THIS_PROCESS.add(file)) {
            throw inUse(directory);
        }
        try {
            FileChannel channel = FileChannel.open(file, CREATE, WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw inUse(directory);
            }
            return new DirectoryLock(file, channel);
        } catch (IOException e) {
            HELD_IN_THIS_PROCESS.remove(file);
            throw e;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (channel.isOpen()) {
            channel.close();
            HELD_IN_THIS_PROCESS.remove(file);
        }
    }

    private static ClusterException inUse(Path directory) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE,
                directory + " is in use by another process. Stop that one, or give this one a directory of its own.");
    }
}
