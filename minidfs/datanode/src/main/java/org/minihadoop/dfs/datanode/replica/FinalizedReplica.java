package org.minihadoop.dfs.datanode.replica;

import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.heartbeat.ReplicaReport;

/** Whole and on disk. Not a record: a fresh copy under the name of a damaged replica must not be taken for it. */
final class FinalizedReplica implements Replica {
    private final Volume volume;
    private final ReplicaName name;

    FinalizedReplica(Volume volume, ReplicaName name) {
        this.volume = volume;
        this.name = name;
    }

    @Override
    public Volume volume() {
        return volume;
    }

    @Override
    public ReplicaName name() {
        return name;
    }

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
