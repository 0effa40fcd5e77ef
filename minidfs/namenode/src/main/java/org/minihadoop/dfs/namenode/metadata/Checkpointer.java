package org.minihadoop.dfs.namenode.metadata;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.namespace.RetryCache;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves images on a thread of its own, when they are due or asked for. */
public final class Checkpointer implements Closeable {
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMinutes(1);
    /** Fewer edits than this are replayed sooner than an image is saved. */
    private static final long EDITS_WORTH_AN_IMAGE_AT_STOP = 5_000;

    private final Metadata metadata;
    private final CheckpointConfig config;
    private final Clock clock;
    private final ExecutorService thread = Threads.pool("namenode-checkpoint", 1);
    private CompletableFuture<Image> automatic;
    private volatile long lastAttemptNanos;

    public Checkpointer(Metadata metadata, CheckpointConfig config, Clock clock) {
        this.metadata = metadata;
        this.config = config;
        this.clock = clock;
        this.automatic = completedFuture(metadata.newestImage());
        this.lastAttemptNanos = clock.nanos();
    }

    /** An image that includes every edit acknowledged before this call. */
    public CompletableFuture<Image> checkpoint() {
        return Futures.supply(thread, this::save);
    }

    /** Called by one thread, after each of its batches. */
    public void checkpointIfDue() {
        long sinceAttempt = clock.nanos() - lastAttemptNanos;
        boolean isResting = automatic.isCompletedExceptionally() && sinceAttempt < PAUSE_AFTER_FAILURE.toNanos();
        if (automatic.isDone() && !isResting && config.isDue(editsSinceImage(), sinceAttempt)) {
            automatic = checkpoint();
        }
    }

    /** Leaves little for the next start to replay. A failure is logged, and loses nothing. */
    @Override
    public void close() {
        if (editsSinceImage() >= EDITS_WORTH_AN_IMAGE_AT_STOP) {
            checkpoint();
        }
        // With no time limit, as the store is about to be freed.
        CompletableFuture.runAsync(thread::shutdown, thread).join();
    }

    private long editsSinceImage() {
        return metadata.log().lastTxid() - metadata.newestImage().txid();
    }

    private Image save() throws IOException {
        Logger log = LoggerFactory.getLogger(Checkpointer.class);
        lastAttemptNanos = clock.nanos();
        try {
            RetryCache.dropExpired(metadata.store(), clock.millis());
            Image image = metadata.checkpoint(config.imagesRetained());
            log.info("Saved {}", image.directory());
            return image;
        } catch (IOException e) {
            log.warn(
                    "A checkpoint failed, so the edit log keeps growing: {}",
                    ClusterException.from(e).getMessage());
            throw e;
        }
    }
}
