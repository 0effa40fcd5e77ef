package org.minihadoop.dfs.heartbeat;

import java.util.Optional;

/** A change that a DataNode reports at once. Writers' calls wait for these, so they are never held back. */
public sealed interface ReplicaEvent {
    long blockId();

    /** The replica was finalized: by its writer, by a copy, or by {@link DataNodeCommand.Finalize}. */
    record Stored(ReplicaReport replica) implements ReplicaEvent {
        @Override
        public long blockId() {
            return replica.blockId();
        }
    }

    /** The replica is gone: deleted, quarantined or lost with its disk, or it was not there to delete or copy. */
    record Removed(long blockId) implements ReplicaEvent {}

    /** The replica does not match its checksums. The DataNode keeps it until it is told to delete it. */
    record Corrupt(long blockId, long stamp) implements ReplicaEvent {}

    /** A {@link DataNodeCommand.Copy} from this node did not reach all its targets. */
    record CopyFailed(long blockId) implements ReplicaEvent {}

    /** The answer to {@link DataNodeCommand.Freeze}: the replica as it was left, if there is one. */
    record Frozen(long blockId, long recoveryStamp, Optional<ReplicaReport> replica) implements ReplicaEvent {}
}
