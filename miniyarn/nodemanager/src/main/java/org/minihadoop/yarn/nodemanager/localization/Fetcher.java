package org.minihadoop.yarn.nodemanager.localization;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.Disks;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.nodemanager.disks.TreeSize;
import org.minihadoop.yarn.protocol.LocalResource;

/** Copies resources into the cache's folders, and unpacks them there. */
public final class Fetcher implements ResourceCache.Source, AutoCloseable {
    private final Downloader downloader;
    private final Disks disks;
    private final Cleaner cleaner;
    private final long largestUnpackedBytes;
    private final ExecutorService threads;

    /** Starts from the time, so that no new folder has the name of an old one that is still being removed. */
    private final AtomicLong folderNumber = new AtomicLong(System.currentTimeMillis() * 1000);

    public Fetcher(Settings settings, Disks disks, Cleaner cleaner) {
        this.downloader = new Downloader(settings);
        this.disks = disks;
        this.cleaner = cleaner;
        this.largestUnpackedBytes = settings.size(Unpacker.LIMIT_KEY, 20L << 30);
        this.threads = Threads.pool(
                "nodemanager-fetcher", settings.positiveInteger("yarn.nodemanager.localizer.fetch.thread-count", 4));
    }

    @Override
    public CompletableFuture<ResourceCache.Copy> fetch(LocalResource resource, Identity identity) {
        return Futures.supply(threads, () -> copy(resource, identity));
    }

    /** Nothing waits for a download once the containers have ended. */
    @Override
    public void close() {
        threads.shutdownNow();
        Threads.stop(threads);
    }

    private ResourceCache.Copy copy(LocalResource resource, Identity identity) throws IOException {
        Path folder = NodeDirectories.cacheIn(disks.localDirectories().get(0))
                .resolve(Long.toString(folderNumber.incrementAndGet()));
        Location source = Downloader.locationOf(resource);
        String name = source.path().name();
        try {
            Path download = folder.resolve(name.equals("download") ? "download.part" : "download");
            NodeDirectories.createPrivate(folder);
            downloader.download(resource, identity, download);
            Archives.install(download, resource, folder.resolve(name), largestUnpackedBytes);
            return new ResourceCache.Copy(folder, folder.resolve(name), TreeSize.of(folder));
        } catch (IOException | IllegalArgumentException e) {
            cleaner.delete(folder);
            String cause = e instanceof IOException ? ClusterException.from(e).getMessage() : e.getMessage();
            throw new ClusterException(ErrorCode.FAILED, "Cannot fetch " + source + ": " + cause, e);
        }
    }
}
