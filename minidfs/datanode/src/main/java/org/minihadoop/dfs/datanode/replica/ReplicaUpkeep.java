package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Recovers and removes replicas as the NameNode commands. {@link DataNodeCommand} says what each step promises. */
public final class ReplicaUpkeep {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaUpkeep.class);

    @FunctionalInterface
    private interface Step {
        void take(Replica replica) throws IOException;
    }

    private final ReplicaTable table;
    private final ReplicaWrites writes;

    public ReplicaUpkeep(ReplicaTable table, ReplicaWrites writes) {
        this.table = table;
        this.writes = writes;
    }

    public void freeze(long blockId, long recoveryStamp) throws IOException {
        table.change(blockId, () -> {
            Optional<Replica> replica = table.find(blockId);
            if (replica.isPresent() && replica.get().stamp() < recoveryStamp) {
                writes.fences().raise(blockId, recoveryStamp);
                writes.stopWriterOf(blockId);
            }
            table.announce(new ReplicaEvent.Frozen(blockId, recoveryStamp, replica.map(Replica::report)));
        });
    }

    public void finalizeAt(long blockId, long recoveryStamp, long length) throws IOException {
        withReplica(blockId, replica -> {
            writes.fences().requirePassable(blockId, recoveryStamp);
            if (replica.stamp() > recoveryStamp || replica.length() < length) {
                throw new ClusterException(
                        ErrorCode.FAILED,
                        replica.name() + " has " + replica.length() + " bytes, and cannot be recovered to " + length
                                + " under the stamp " + recoveryStamp + ".");
            }
            writes.stopWriterOf(blockId);
            // A crash in mid-cut leaves a replica of unknown length, so that must not have the new stamp yet.
            ReplicaWriter cut = writes.reopen(replica, replica.stamp(), length, length);
            writes.abandon(cut);
            table.move(
                    cut.replica(),
                    new FinalizedReplica(replica.volume(), ReplicaName.finalized(blockId, recoveryStamp, length)));
            writes.fences().lift(blockId, recoveryStamp);
        });
    }

    public void delete(long blockId, long newestStamp) throws IOException {
        withReplica(blockId, replica -> {
            if (replica.stamp() <= newestStamp) {
                release(blockId);
                table.delete(replica);
            } else if (replica instanceof FinalizedReplica) {
                table.announce(new ReplicaEvent.Stored(replica.report()));
            }
        });
    }

    public void quarantine(long blockId) throws IOException {
        withReplica(blockId, replica -> {
            release(blockId);
            Path moved = table.onDisk(replica.volume(), () -> replica.volume().quarantine(replica.name()));
            LOG.warn("The NameNode has no history of {}. It is kept, unused, as {}.", replica.name(), moved);
            table.forget(replica);
        });
    }

    /** Tells the NameNode if it is wrong to believe that the block is here. */
    public void announceIfMissing(long blockId) throws IOException {
        withReplica(blockId, replica -> {});
    }

    private void withReplica(long blockId, Step step) throws IOException {
        table.change(blockId, () -> {
            Optional<Replica> replica = table.find(blockId);
            if (replica.isPresent()) {
                step.take(replica.get());
            } else {
                table.announce(new ReplicaEvent.Removed(blockId));
            }
        });
    }

    private void release(long blockId) {
        writes.stopWriterOf(blockId);
        writes.fences().lift(blockId, Long.MAX_VALUE);
    }
}
