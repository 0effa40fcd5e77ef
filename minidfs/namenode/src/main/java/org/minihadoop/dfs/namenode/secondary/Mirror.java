package org.minihadoop.dfs.namenode.secondary;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.namenode.editlog.LogWriter;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.image.Images;
import org.minihadoop.dfs.namenode.metadata.CheckpointConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the secondary's directory level with the NameNode, one step at a time. */
final class Mirror implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Mirror.class);

    private record Following(long runId, Image image, LogWriter log, long sinceNanos) {}

    private final Primary primary;
    private final Path root;
    private final CheckpointConfig config;
    private final Storage storage;
    private final Clock clock;
    private @Nullable Following following;

    Mirror(Primary primary, Path root, CheckpointConfig config, DaemonContext context) {
        this.primary = primary;
        this.root = root;
        this.config = config;
        this.storage = context.storage();
        this.clock = context.clock();
    }

    /** Fetches the new edits, and a new image if one is due. After a failure, {@link #close} makes it start afresh. */
    void step() throws IOException {
        Following current = following;
        if (current == null || !primary.follow(current.runId(), current.log())) {
            startCopy(primary.imageAfter(0));
        } else if (config.isDue(
                current.log().lastTxid() - current.image().txid(), clock.nanos() - current.sinceNanos())) {
            startCopy(primary.imageAfter(current.image().txid()));
        }
    }

    @Override
    public void close() throws IOException {
        Following ended = following;
        following = null;
        if (ended != null) {
            ended.log().close();
        }
    }

    private void startCopy(Primary.Offer offer) throws IOException {
        close();
        Optional<KeptCopy> previous = KeptCopy.newestWhole(storage, root);
        deleteAllBut(previous);
        KeptCopy copy =
                KeptCopy.at(storage, root, previous.map(KeptCopy::number).orElse(0L) + 1, offer.runId());
        Images images = copy.directory().images();
        Image image = images.copy(offer.image(), previous.isPresent() ? reusable(previous.get()) : images.open(0));
        LogWriter log = copy.directory().createLog(image.txid());
        following = new Following(offer.runId(), image, log, clock.nanos());
        if (!primary.follow(offer.runId(), log)) {
            throw new ClusterException(
                    ErrorCode.RETRY_LATER, "The NameNode restarted or pruned its log during the copy.");
        }
        if (previous.isPresent() && previous.get().outlives(offer)) {
            setAside(previous.get());
        }
        copy.directory().markFormatted(offer.identity());
        deleteAllBut(Optional.of(copy));
        LOG.info("Holds a verified copy of the image at txid {}.", image.txid());
    }

    private static Image reusable(KeptCopy copy) throws IOException {
        Images images = copy.directory().images();
        try {
            List<Path> held = images.newestFirst();
            return held.isEmpty() ? images.open(0) : Image.open(held.get(0));
        } catch (ClusterException damaged) {
            // The new copy is about to replace it, and only fetches more.
            return images.open(0);
        }
    }

    private void setAside(KeptCopy copy) throws IOException {
        Path path = copy.directory().path();
        Path aside = root.resolve("superseded_" + path.getFileName());
        storage.createDirectories(aside);
        storage.rename(path, aside.resolve(path.getFileName()));
        storage.syncDirectory(aside);
        storage.syncDirectory(root);
        LOG.warn(
                "The NameNode was formatted, or started from older metadata. The copy from before is kept in {}: to import it, "
                        + "set {} to that directory.",
                aside,
                KeptCopy.ROOT_KEY);
    }

    private void deleteAllBut(Optional<KeptCopy> kept) throws IOException {
        for (KeptCopy copy : KeptCopy.in(storage, root)) {
            Path path = copy.directory().path();
            if (kept.filter(same -> same.directory().path().equals(path)).isEmpty()) {
                FileTrees.delete(storage, path);
            }
        }
    }
}
