package org.minihadoop.dfs.heartbeat;

import java.util.List;
import org.minihadoop.dfs.protocol.DataNodeId;

/** What the NameNode tells a DataNode to do. Each is answered by a {@link ReplicaEvent}, and is safe to repeat. */
public sealed interface DataNodeCommand {
    long blockId();

    /**
     * Deletes the replica, stopping its writer if it has one, and answers {@code Removed}. A replica with a stamp above
     * {@code newestStamp} has been rewritten since, and stays.
     */
    record Delete(long blockId, long newestStamp) implements DataNodeCommand {}

    /** Moves aside, where an operator can find it, a replica that the NameNode has no history of. Answers {@code Removed}. */
    record Quarantine(long blockId) implements DataNodeCommand {}

    /**
     * Sends the finalized replica down a pipeline of targets, each of which answers {@code Stored}. Otherwise this node
     * answers {@code CopyFailed}, after {@code Corrupt} or {@code Removed} if its own replica is the cause.
     */
    record Copy(long blockId, long stamp, List<DataNodeId> targets) implements DataNodeCommand {}

    /**
     * The first step of block recovery. Stops the replica's writer, from then on refuses any write or {@code Finalize}
     * under a stamp below {@code recoveryStamp}, and answers {@code Frozen}. The replica's own stamp does not change.
     */
    record Freeze(long blockId, long recoveryStamp) implements DataNodeCommand {}

    /**
     * The second step of block recovery, and of a truncate. Cuts the frozen replica to {@code length}, gives it the
     * recovery's stamp, syncs it and answers {@code Stored}.
     */
    record Finalize(long blockId, long recoveryStamp, long length) implements DataNodeCommand {}
}
