package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.StorageFile;
import org.minihadoop.dfs.datanode.format.Chunks;
import org.minihadoop.dfs.datanode.format.ReplicaAppender;
import org.minihadoop.dfs.datanode.volume.Reservation;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one writer of an open replica. A recovery or a newer writer stops it from another thread, after which it takes
 * nothing more. All but {@link #acknowledge} may wait for the disk.
 */
public final class ReplicaWriter {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaWriter.class);

    // The disk works while the block arrives, so that little is left to wait for at its end.
    private static final long EARLY_SYNC_BYTES = 8 * 1024 * 1024;

    /** An open file, with the room that it may fill. */
    record Output(StorageFile file, ReplicaAppender appender, Reservation room) {}

    private final ReplicaTable table;
    private final OpenReplica replica;
    private final Output output;
    private final Executor earlySyncs;
    private CompletableFuture<?> earlySync = CompletableFuture.completedFuture(null);
    private long lengthAtEarlySync;
    private boolean isNameSynced;
    private boolean isStopped;

    ReplicaWriter(ReplicaTable table, OpenReplica replica, Output output, Executor earlySyncs) {
        this.table = table;
        this.replica = replica;
        this.output = output;
        this.earlySyncs = earlySyncs;
        this.lengthAtEarlySync = replica.length();
    }

    public void append(Chunks chunks) throws IOException {
        chunks.verify();
        write(() -> {
            output.room()
                    .use(Math.max(
                            0,
                            Math.min(
                                    chunks.end() - writtenBytes(), chunks.data().remaining())));
            output.appender().append(chunks);
            syncEarlyIfDue();
        });
    }

    /** After this, what was appended can be read, and survives the end of this process. */
    public void flush() throws IOException {
        write(this::publish);
    }

    /** After this, what was appended survives a power cut. */
    public void sync() throws IOException {
        write(() -> {
            syncBytes();
            if (!isNameSynced) {
                replica.volume().syncName(replica.name());
                isNameSynced = true;
            }
        });
    }

    /** Every node from this one on has so many bytes. */
    public void acknowledge(long length) {
        replica.acknowledge(length);
    }

    OpenReplica replica() {
        return replica;
    }

    /** Syncs the bytes of a replica that is to end here. Its name is about to change, and is left to the caller. */
    void seal(long length) throws IOException {
        write(() -> {
            if (length != writtenBytes()) {
                throw new ClusterException(
                        ErrorCode.MALFORMED_REQUEST,
                        "The writer ends " + replica.name() + " at " + length + " bytes, but it has " + writtenBytes()
                                + ".");
            }
            syncBytes();
        });
    }

    synchronized void requireRunning() throws ClusterException {
        if (isStopped) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    replica.name() + " was taken from this writer: it is being recovered, or was deleted.");
        }
    }

    /** The replica keeps what was last flushed. */
    synchronized void stop() {
        if (!isStopped) {
            isStopped = true;
            output.room().close();
            try (StorageFile file = output.file()) {
                durably(() -> Futures.await(earlySync));
            } catch (IOException e) {
                LOG.warn("Could not sync and close {}: {}", replica.name(), e.getMessage());
            }
        }
    }

    private synchronized void write(ReplicaTable.Change change) throws IOException {
        requireRunning();
        table.changeOnDisk(replica.volume(), change);
    }

    private long writtenBytes() {
        return output.appender().written().length();
    }

    private void publish() throws IOException {
        output.appender().flush();
        replica.publish(output.appender().written());
    }

    private void syncBytes() throws IOException {
        publish();
        durably(() -> {
            // The OS reports a failed write to one sync only, and that may have been the early one.
            Futures.await(earlySync);
            output.appender().sync();
        });
    }

    /** After a failed sync, the OS may show bytes that it will never write, so only those synced before count. */
    private void durably(ReplicaTable.Change sync) throws IOException {
        try {
            sync.make();
        } catch (IOException failure) {
            replica.markInterrupted();
            replica.publish(output.appender().synced());
            table.volumes().check(replica.volume());
            throw failure;
        }
    }

    private void syncEarlyIfDue() {
        boolean isIdle = earlySync.isDone() && !earlySync.isCompletedExceptionally();
        if (isIdle && writtenBytes() - lengthAtEarlySync >= EARLY_SYNC_BYTES) {
            lengthAtEarlySync = writtenBytes();
            earlySync = Futures.supply(earlySyncs, () -> {
                output.file().sync();
                return this;
            });
        }
    }
}
