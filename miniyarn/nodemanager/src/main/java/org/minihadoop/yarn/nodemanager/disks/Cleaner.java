package org.minihadoop.yarn.nodemanager.disks;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.storage.FileTrees;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Removes trees in the background, in the order asked. */
public final class Cleaner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Cleaner.class);

    private final ExecutorService thread = Threads.pool("nodemanager-cleaner", 1);

    public void delete(Path root) {
        try {
            thread.execute(() -> deleteNow(root));
        } catch (RejectedExecutionException stopping) {
            // The next start finds it.
        }
    }

    /** A failure is only logged, since nothing waits for the space. */
    public static void deleteNow(Path root) {
        try {
            try {
                FileTrees.delete(root);
            } catch (AccessDeniedException locked) {
                unlock(root);
                FileTrees.delete(root);
            }
        } catch (IOException e) {
            LOG.warn("Cannot remove {}: {}", root, ClusterException.from(e).getMessage());
        }
    }

    @Override
    public void close() {
        Threads.stop(thread);
    }

    /** A container may leave folders that even their owner cannot write or list. */
    private static void unlock(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
            for (Path child : FileTrees.children(path)) {
                unlock(child);
            }
        }
    }
}
