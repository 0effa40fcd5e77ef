package org.minihadoop.dfs.datanode.volume;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;

/** One directory of replicas. Writers that finish together share one sync of it. */
final class BlockDirectory {
    private final Storage storage;
    private final Path path;
    private final AtomicLong syncsAsked = new AtomicLong();
    private long syncsCovered;
    private volatile boolean isDurable;

    BlockDirectory(Storage storage, Path path) {
        this.storage = storage;
        this.path = path;
    }

    Path path() {
        return path;
    }

    /** The parent is synced even if the directory is there: the process that made it may have died before it could. */
    void create() throws IOException {
        if (!isDurable) {
            storage.createDirectory(path);
            storage.syncDirectory(FileTrees.parentOf(path));
            isDurable = true;
        }
    }

    /** Returns after a sync that began after this call did. */
    void sync() throws IOException {
        long ticket = syncsAsked.incrementAndGet();
        synchronized (this) {
            if (syncsCovered < ticket) {
                long covers = syncsAsked.get();
                storage.syncDirectory(path);
                syncsCovered = covers;
            }
        }
    }
}
