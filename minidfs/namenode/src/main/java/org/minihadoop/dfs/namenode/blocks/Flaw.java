package org.minihadoop.dfs.namenode.blocks;

import java.util.Optional;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;

/** Why a replica does not count. */
public enum Flaw {
    /** It failed its checksums, which a full report does not show. */
    CORRUPT,
    /** It has the right stamp, but is unfinished or of the wrong length. */
    INCOMPLETE,
    /** It missed an append or a recovery. */
    STALE,
    /** It has a stamp that the NameNode has lost the record of. It may be the only copy of some data. */
    AHEAD;

    static Optional<Flaw> of(ReplicaReport replica, StoredBlock block) {
        if (replica.stamp() != block.stamp()) {
            return Optional.of(replica.stamp() < block.stamp() ? STALE : AHEAD);
        }
        return replica.isFinalized() && replica.length() == block.length() ? Optional.empty() : Optional.of(INCOMPLETE);
    }
}
