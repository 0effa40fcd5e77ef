package org.minihadoop.dfs.namenode.editlog;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The log of every name directory, as one. After a write or sync has failed in any, it takes no more edits. */
public final class EditLog {
    @FunctionalInterface
    private interface Step {
        void run(LogWriter writer) throws IOException;
    }

    private final List<LogWriter> writers;
    private volatile long lastTxid;
    private @Nullable ClusterException failure;

    /** The writers must all have reached the same txid. */
    public EditLog(List<LogWriter> writers) {
        this.writers = List.copyOf(writers);
        this.lastTxid = writers.get(0).lastTxid();
    }

    /** The last edit that is durable everywhere. */
    public long lastTxid() {
        return lastTxid;
    }

    public synchronized void append(EditBatch batch) throws IOException {
        inEveryDirectory(writer -> writer.append(List.of(batch)));
        lastTxid = batch.lastTxid();
    }

    /** Starts a new segment, and returns its first txid. */
    public synchronized long roll() throws IOException {
        inEveryDirectory(LogWriter::roll);
        return lastTxid + 1;
    }

    public void prune(long throughTxid) throws IOException {
        for (LogWriter writer : writers) {
            writer.prune(throughTxid);
        }
    }

    /** The durable batches that follow a txid, as far as the end of their segment; empty if they have been pruned. */
    public Optional<List<EditBatch>> readAfter(long txid) throws IOException {
        long durableTxid = lastTxid;
        if (txid >= durableTxid) {
            return Optional.of(List.of());
        }
        List<Segment> segments = Segment.from(writers.get(0).directory(), txid + 1);
        List<EditBatch> batches = segments.isEmpty()
                ? List.of()
                : segments.get(0).scan().batches().stream()
                        .filter(batch -> batch.firstTxid() > txid && batch.lastTxid() <= durableTxid)
                        .toList();
        return batches.isEmpty() ? Optional.empty() : Optional.of(batches);
    }

    /** A sync that has failed once may well succeed next time, having dropped the bytes. So there is no next time. */
    private void inEveryDirectory(Step step) throws ClusterException {
        for (LogWriter writer : writers) {
            if (failure != null) {
                throw failure;
            }
            try {
                step.run(writer);
            } catch (IOException e) {
                failure = new ClusterException(
                        ErrorCode.BAD_STORAGE,
                        "The NameNode has stopped because it cannot write its edit log in " + writer.directory() + ": "
                                + ClusterException.from(e).getMessage()
                                + ". Mend that disk or take it out of dfs.namenode.name.dir, and start it again.",
                        e);
                throw failure;
            }
        }
    }
}
