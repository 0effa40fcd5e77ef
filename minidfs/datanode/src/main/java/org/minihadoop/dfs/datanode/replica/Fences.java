package org.minihadoop.dfs.datanode.replica;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The stamps of the recoveries in progress. Nothing with an older stamp may touch their blocks. */
final class Fences {
    private final Map<Long, Long> stamps = new ConcurrentHashMap<>();

    void raise(long blockId, long stamp) {
        stamps.merge(blockId, stamp, Math::max);
    }

    /** Once the replica itself has the stamp, or has gone, the fence has nothing left to do. */
    void lift(long blockId, long upToStamp) {
        stamps.computeIfPresent(blockId, (id, stamp) -> stamp <= upToStamp ? null : stamp);
    }

    void requirePassable(long blockId, long stamp) throws ClusterException {
        if (stamp < stamps.getOrDefault(blockId, stamp)) {
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "blk_" + blockId + " is being recovered for a newer writer, and takes no more from this one.");
        }
    }
}
