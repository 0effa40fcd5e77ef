package org.minihadoop.dfs.namenode.metadata;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.DirectoryLock;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.editlog.LogTail;
import org.minihadoop.dfs.namenode.editlog.LogWriter;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.image.Images;
import org.slf4j.LoggerFactory;

/** One copy of the metadata. It counts only once it has its VERSION file, which is written last. */
public final class NameDirectory {
    private static final int FORMAT_VERSION = 1;
    private static final String CLUSTER_ID = "clusterId";
    private static final String BLOCK_POOL_ID = "blockPoolId";
    private static final String EDITS = "edits";
    private static final String IMAGES = "images";
    private static final String LIVE = "live";
    private static final String REPLACED = "replaced";

    private final Storage storage;
    private final Path path;

    public NameDirectory(Storage storage, Path path) {
        this.storage = storage;
        this.path = path;
    }

    public Path path() {
        return path;
    }

    public Images images() {
        return new Images(storage, path.resolve(IMAGES));
    }

    /** Empty if the directory is not formatted. */
    public Optional<ClusterIdentity> identity() throws IOException {
        Optional<VersionFile> version = VersionFile.read(path, FORMAT_VERSION);
        return version.isEmpty()
                ? Optional.empty()
                : Optional.of(new ClusterIdentity(
                        version.get().fact(CLUSTER_ID), version.get().fact(BLOCK_POOL_ID)));
    }

    /** The newest image that is intact, with the log since. The directory must be formatted. */
    public History read() throws IOException {
        List<String> faults = new ArrayList<>();
        Image image = images().open(0);
        for (Path candidate : images().newestFirst()) {
            try {
                Image opened = Image.open(candidate);
                opened.check();
                image = opened;
                break;
            } catch (ClusterException damage) {
                faults.add(damage.getMessage());
            }
        }
        try {
            LogTail log = LogTail.read(path.resolve(EDITS), image.txid());
            faults.forEach(
                    fault -> LoggerFactory.getLogger(NameDirectory.class).warn("{} Using the image before it.", fault));
            return new History(identity().orElseThrow(), image, log);
        } catch (ClusterException damage) {
            faults.add(damage.getMessage());
            throw new ClusterException(ErrorCode.BAD_STORAGE, String.join(" ", faults), damage);
        }
    }

    /** The last edit that this directory shows any sign of. */
    public long highestTxid() throws IOException {
        return LogTail.highestTxid(path.resolve(EDITS));
    }

    /** Starts a log that follows an image's txid. */
    public LogWriter createLog(long afterTxid) throws IOException {
        return LogWriter.create(storage, path.resolve(EDITS), afterTxid);
    }

    public void markFormatted(ClusterIdentity identity) throws IOException {
        VersionFile.write(
                storage,
                path,
                FORMAT_VERSION,
                Map.of(CLUSTER_ID, identity.clusterId(), BLOCK_POOL_ID, identity.blockPoolId()));
    }

    DirectoryLock lock() throws IOException {
        storage.createDirectories(path);
        return DirectoryLock.acquire(path);
    }

    boolean holdsData() throws IOException {
        return FileTrees.children(path).stream()
                .anyMatch(entry -> !entry.endsWith(DirectoryLock.FILE_NAME) && !entry.endsWith("lost+found"));
    }

    /** Room for the live store, on the same disk as the images. What was there is thrown away. */
    Path emptyLiveDirectory() throws IOException {
        FileTrees.delete(path.resolve(LIVE));
        return Files.createDirectory(
                path.resolve(LIVE), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Removes what a NameNode keeps here, and nothing else. */
    void wipe() throws IOException {
        unmarkFormatted();
        for (String name : List.of(EDITS, IMAGES, REPLACED)) {
            FileTrees.delete(storage, path.resolve(name));
        }
        FileTrees.delete(path.resolve(LIVE));
    }

    /** Makes this a copy of another directory. What it held is kept aside, until the next time. */
    void replaceWith(History history) throws IOException {
        unmarkFormatted();
        for (String name : List.of(EDITS, IMAGES)) {
            if (Files.exists(path.resolve(name))) {
                Path aside = path.resolve(REPLACED).resolve(name);
                FileTrees.delete(storage, aside);
                storage.createDirectories(path.resolve(REPLACED));
                storage.rename(path.resolve(name), aside);
            }
        }
        images().copy(history.image(), images().open(0));
        try (LogWriter log = createLog(history.image().txid())) {
            for (EditBatch batch : history.log().batches()) {
                log.append(List.of(batch));
            }
        }
        markFormatted(history.identity());
    }

    private void unmarkFormatted() throws IOException {
        if (Files.exists(path.resolve(VersionFile.FILE_NAME))) {
            storage.delete(path.resolve(VersionFile.FILE_NAME));
            storage.syncDirectory(path);
        }
    }
}
