package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.StorageFile;
import org.minihadoop.dfs.datanode.format.Contents;
import org.minihadoop.dfs.datanode.format.ReplicaAppender;
import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.datanode.volume.Reservation;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives replicas to writers and takes them back. A block has one writer at most. All of it waits for the disk. */
public final class ReplicaWrites implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaWrites.class);
    private static final int EARLY_SYNC_THREADS = 8;

    private final ReplicaTable table;
    private final ReplicaReads reads;
    private final ExecutorService earlySyncs = Threads.pool("datanode-sync", EARLY_SYNC_THREADS);
    private final Map<Long, ReplicaWriter> writers = new ConcurrentHashMap<>();
    // Copies stay out of the table, and leave the block's present replica alone, until they are whole.
    private final Set<ReplicaWriter> copies = ConcurrentHashMap.newKeySet();
    private final Fences fences = new Fences();

    public ReplicaWrites(ReplicaTable table) {
        this.table = table;
        this.reads = new ReplicaReads(table);
    }

    public ReplicaWriter open(WriteBlock request) throws IOException {
        Block block = request.access().block();
        long stamp = request.stamp();
        return table.locked(block.id(), () -> {
            fences.requirePassable(block.id(), stamp);
            return switch (request.stage()) {
                case CREATE -> create(ReplicaName.open(block.id(), stamp), block.length(), request.checksum());
                case COPY_FINISHED, COPY_UNFINISHED ->
                    create(ReplicaName.copy(block.id(), stamp), block.length(), request.checksum());
                case APPEND, RESUME_APPEND, RESUME, RESUME_CLOSE -> takeOver(request);
            };
        });
    }

    /**
     * Ends a replica at its last packet: its bytes and then its new name are synced. It is finalized, unless it is a
     * copy of a block that is still being written.
     */
    public void finish(ReplicaWriter writer, long length, boolean finalizes) throws IOException {
        writer.seal(length);
        OpenReplica written = writer.replica();
        Volume volume = written.volume();
        Replica finished = finalizes
                ? new FinalizedReplica(volume, ReplicaName.finalized(written.blockId(), written.stamp(), length))
                : new OpenReplica(volume, ReplicaName.open(written.blockId(), written.stamp()), written.contents());
        table.change(written.blockId(), () -> {
            writer.requireRunning();
            if (copies.contains(writer)) {
                requireNoBetterThan(finished);
            }
            writer.stop();
            stopWriterOf(written.blockId());
            table.move(written, finished);
            copies.remove(writer);
            fences.lift(written.blockId(), written.stamp());
        });
    }

    /** Lets go of a writer that did not finish. Its replica waits for a recovery; half a copy is thrown away. */
    public void abandon(ReplicaWriter writer) {
        OpenReplica replica = writer.replica();
        writer.stop();
        writers.remove(replica.blockId(), writer);
        if (copies.remove(writer)) {
            try {
                replica.volume().delete(replica.name());
            } catch (IOException e) {
                LOG.warn("Could not delete {}; the next start will: {}", replica.name(), e.getMessage());
            }
        }
    }

    @Override
    public void close() {
        writers.values().forEach(this::abandon);
        copies.forEach(this::abandon);
        Threads.stop(earlySyncs);
    }

    Fences fences() {
        return fences;
    }

    void stopWriterOf(long blockId) {
        ReplicaWriter writer = writers.remove(blockId);
        if (writer != null) {
            writer.stop();
        }
    }

    /** Opens a replica that has no writer again, under the block's lock, cut to {@code length} and with a new stamp. */
    ReplicaWriter reopen(Replica replica, long stamp, long length, long expectedLength) throws IOException {
        Volume volume = replica.volume();
        Contents contents;
        try (ReplicaSnapshot snapshot = reads.open(replica)) {
            contents = snapshot.read(reader -> reader.prefix(length));
        }
        OpenReplica open = new OpenReplica(volume, ReplicaName.open(replica.blockId(), stamp), contents);
        return table.onDisk(
                volume,
                () -> Resources.open(resources -> {
                    Reservation room = resources.add(new Reservation(volume));
                    room.ensure(expectedLength - length);
                    // The name goes first: a finalized one would be false of the file as soon as that changes.
                    table.move(replica, open);
                    StorageFile file = resources.add(volume.openToWrite(open.name()));
                    ReplicaAppender appender = ReplicaAppender.resume(file, volume.pathOf(open.name()), contents);
                    return register(open, new ReplicaWriter.Output(file, appender, room));
                }));
    }

    private ReplicaWriter create(ReplicaName name, long expectedLength, ChunkChecksum checksum) throws IOException {
        boolean isCopy = name.kind() == ReplicaName.Kind.COPY;
        Optional<Replica> present = table.find(name.blockId());
        if (!isCopy && present.isPresent()) {
            // A writer whose pipeline failed to form tries again under a newer stamp.
            if (present.get().stamp() >= name.stamp() || present.get().length() > 0) {
                throw alreadyHere(present.get());
            }
            stopWriterOf(name.blockId());
            table.delete(present.get());
        }
        return Resources.open(resources -> {
            Reservation room = resources.add(table.volumes().reserve(expectedLength));
            StorageFile file = resources.add(
                    table.onDisk(room.volume(), () -> room.volume().create(name)));
            ReplicaAppender appender = ReplicaAppender.ofNewFile(file, checksum);
            OpenReplica replica = new OpenReplica(room.volume(), name, appender.written());
            if (!isCopy) {
                table.put(replica);
            }
            return register(replica, new ReplicaWriter.Output(file, appender, room));
        });
    }

    /** Bytes beyond what the writer saw acknowledged stay: it sends them again, and they are skipped. */
    private ReplicaWriter takeOver(WriteBlock request) throws IOException {
        Block block = request.access().block();
        Replica replica = table.require(block);
        if (replica.stamp() > request.stamp()) {
            throw alreadyHere(replica);
        }
        stopWriterOf(block.id());
        long acknowledged = request.progress().acknowledgedBytes();
        long length = replica.length();
        if (length < acknowledged || (length > acknowledged && request.stage() != WriteStage.RESUME)) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    replica.name() + " has " + length + " bytes here, but its writer has " + acknowledged + ".");
        }
        return reopen(
                replica, request.stamp(), length, request.stage() == WriteStage.RESUME_CLOSE ? length : block.length());
    }

    private ReplicaWriter register(OpenReplica replica, ReplicaWriter.Output output) {
        ReplicaWriter writer = new ReplicaWriter(table, replica, output, earlySyncs);
        if (replica.name().kind() == ReplicaName.Kind.COPY) {
            copies.add(writer);
        } else {
            writers.put(replica.blockId(), writer);
        }
        return writer;
    }

    /** A copy replaces a stale or damaged replica, but none that has moved on since the copy began. */
    private void requireNoBetterThan(Replica copy) throws ClusterException {
        fences.requirePassable(copy.blockId(), copy.stamp());
        Optional<Replica> better = table.find(copy.blockId())
                .filter(present -> present.stamp() > copy.stamp()
                        || (present.stamp() == copy.stamp() && present.length() > copy.length()));
        if (better.isPresent()) {
            throw alreadyHere(better.get());
        }
    }

    private static ClusterException alreadyHere(Replica replica) {
        return new ClusterException(ErrorCode.FAILED, "This DataNode already has " + replica.name() + ".");
    }
}
