package org.minihadoop.dfs.datanode.membership;

import java.util.function.IntSupplier;
import org.minihadoop.dfs.datanode.replica.ReplicaTable;
import org.minihadoop.dfs.datanode.volume.Volumes;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.protocol.DataNodeId;

/** The parts of this DataNode that the NameNode hears about, and gives orders to. */
public record LocalNode(
        DataNodeId id,
        Volumes volumes,
        ReplicaTable replicas,
        IntSupplier activeTransfers,
        Outbox outbox,
        Commands commands) {
    NodeUsage usage() {
        return volumes.usage(activeTransfers.getAsInt());
    }
}
