package org.minihadoop.dfs.datanode.transfer;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.datanode.replica.ReplicaSnapshot;
import org.minihadoop.dfs.datanode.transfer.PacketSource.Batch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a source's packets down a link. One batch is prepared while one is sent, so a slow reader holds no more. */
final class PacketPump {
    private static final Logger LOG = LoggerFactory.getLogger(PacketPump.class);
    private static final int MOST_UNSENT_BATCHES = 2;

    interface Progress {
        /** A batch is about to be written. Says how long to wait before preparing another. */
        default long beforeBatch(Batch batch) {
            return 0;
        }

        /** The socket has taken the last packet. */
        default void onAllSent() {}

        void onUnreadable(ClusterException cause);
    }

    private final Link link;
    private final Disks disks;
    private final PacketSource source;
    private final Progress progress;
    private int unsentBatches;
    private boolean isReading;
    private boolean isResting;
    private boolean isExhausted;
    private boolean isStopped;

    PacketPump(Link link, Disks disks, PacketSource source, Progress progress) {
        this.link = link;
        this.disks = disks;
        this.source = source;
        this.progress = progress;
    }

    static void close(ReplicaSnapshot snapshot) {
        try {
            snapshot.close();
        } catch (IOException e) {
            LOG.warn("Could not close a replica that was read: {}", e.getMessage());
        }
    }

    void prepareNext() {
        if (!isReading && !isResting && !isExhausted && !isStopped && unsentBatches < MOST_UNSENT_BATCHES) {
            isReading = true;
            link.offload(
                    disks.readThreads(), () -> source.next(link.channel().alloc()), this::send, this::onUnreadable);
        }
    }

    void send(Batch batch) {
        isReading = false;
        if (isStopped) {
            batch.release();
            stop();
            return;
        }
        unsentBatches++;
        isExhausted = batch.isLast();
        rest(progress.beforeBatch(batch));
        List<Object> parts = batch.parts();
        parts.subList(0, parts.size() - 1).forEach(link::write);
        prepareNext();
        link.sendThen(parts.get(parts.size() - 1), this::onBatchSent);
    }

    /** The file is closed once no thread is reading it. */
    void stop() {
        isStopped = true;
        if (!isReading) {
            close(source.snapshot());
        }
    }

    private void rest(long nanos) {
        if (nanos > 0) {
            isResting = true;
            link.loop()
                    .schedule(
                            () -> {
                                isResting = false;
                                prepareNext();
                            },
                            nanos,
                            TimeUnit.NANOSECONDS);
        }
    }

    private void onBatchSent() {
        if (--unsentBatches == 0 && isExhausted) {
            stop();
            progress.onAllSent();
        } else {
            prepareNext();
        }
    }

    private void onUnreadable(ClusterException cause) {
        isReading = false;
        progress.onUnreadable(cause);
        stop();
    }
}
