package org.minihadoop.dfs.protocol;

import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.security.Token;

/**
 * A block, its place in its file, and its replicas with the nearest first.
 *
 * @param corrupt whether every replica is known to be bad
 * @param token what the DataNodes ask to see
 */
public record LocatedBlock(Block block, long offset, List<ReplicaLocation> replicas, boolean corrupt, Token token) {
    /** The offset in the file of the first byte after this block. */
    public long end() {
        return offset + block.length();
    }

    public List<DataNodeId> nodes() {
        List<DataNodeId> nodes = new ArrayList<>(replicas.size());
        for (ReplicaLocation replica : replicas) {
            nodes.add(replica.node());
        }
        return nodes;
    }

    public LocatedBlock withBlock(Block newBlock) {
        return new LocatedBlock(newBlock, offset, replicas, corrupt, token);
    }

    public LocatedBlock withReplicas(List<ReplicaLocation> newReplicas) {
        return new LocatedBlock(block, offset, List.copyOf(newReplicas), corrupt, token);
    }
}
