package org.minihadoop.dfs.datanode.replica;

import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.heartbeat.ReplicaReport;

/** Whole and on disk. */
record FinalizedReplica(Volume volume, ReplicaName name) implements Replica {
    @Override
    public long length() {
        return name.length();
    }

    @Override
    public long visibleLength() {
        return length();
    }

    @Override
    public ReplicaReport.State state() {
        return ReplicaReport.State.FINALIZED;
    }
}
