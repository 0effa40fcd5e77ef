package org.minihadoop.dfs.datanode.replica;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.dfs.datanode.format.ReplicaReader;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/** A replica opened for reading, as it was at that moment. What goes wrong in reading it is reported as its damage. */
public final class ReplicaSnapshot implements Closeable {
    @FunctionalInterface
    public interface Reading<T> {
        T from(ReplicaReader reader) throws IOException;
    }

    private final ReplicaTable table;
    private final Replica replica;
    private final ReplicaReader reader;

    ReplicaSnapshot(ReplicaTable table, Replica replica, ReplicaReader reader) {
        this.table = table;
        this.replica = replica;
        this.reader = reader;
    }

    /** Runs a read of a replica's open file. If it fails on a disk that works, the replica is to blame. */
    static <T> T blaming(ReplicaTable table, Replica replica, Futures.Work<T> read) throws IOException {
        try {
            return table.onDisk(replica.volume(), read);
        } catch (IOException failure) {
            // An interrupt closes the channel, through no fault of the file's.
            if (!(failure.getCause() instanceof ClosedChannelException)) {
                table.markCorrupt(replica);
            }
            throw failure;
        }
    }

    public long stamp() {
        return replica.stamp();
    }

    public boolean isFinalized() {
        return replica instanceof FinalizedReplica;
    }

    public long length() {
        return reader.length();
    }

    public ChunkChecksum checksum() {
        return reader.checksum();
    }

    /** For sending data that a {@link #read} has found and loaded. */
    public FileChannel channel() {
        return reader.channel();
    }

    /** Waits for the disk. */
    public <T> T read(Reading<T> reading) throws IOException {
        return blaming(table, replica, () -> reading.from(reader));
    }

    @Override
    public void close() throws IOException {
        reader.channel().close();
    }
}
