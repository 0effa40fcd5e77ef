package org.minihadoop.dfs.datanode.replica;

import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.heartbeat.ReplicaReport;

/** A replica under one name. Every change of state or stamp makes a new one. */
sealed interface Replica permits FinalizedReplica, OpenReplica {
    Volume volume();

    ReplicaName name();

    long length();

    /** How much of it every node of its pipeline has, which is what readers are told. */
    long visibleLength();

    ReplicaReport.State state();

    default long blockId() {
        return name().blockId();
    }

    default long stamp() {
        return name().stamp();
    }

    default ReplicaReport report() {
        return new ReplicaReport(blockId(), stamp(), length(), state());
    }
}
