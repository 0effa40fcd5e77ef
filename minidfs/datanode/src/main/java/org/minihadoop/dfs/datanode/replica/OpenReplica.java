package org.minihadoop.dfs.datanode.replica;

import org.minihadoop.dfs.datanode.format.Contents;
import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.heartbeat.ReplicaReport;

/** A replica that is being written, or that its writer left unfinished. */
final class OpenReplica implements Replica {
    private final Volume volume;
    private final ReplicaName name;
    private volatile Contents contents;
    private volatile long acknowledgedBytes;
    private volatile boolean isInterrupted;

    OpenReplica(Volume volume, ReplicaName name, Contents contents) {
        this.volume = volume;
        this.name = name;
        this.contents = contents;
        this.acknowledgedBytes = contents.length();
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
        return contents.length();
    }

    @Override
    public long visibleLength() {
        return Math.min(acknowledgedBytes, length());
    }

    @Override
    public ReplicaReport.State state() {
        return isInterrupted ? ReplicaReport.State.INTERRUPTED : ReplicaReport.State.WRITING;
    }

    Contents contents() {
        return contents;
    }

    void publish(Contents newContents) {
        contents = newContents;
    }

    /** From one thread alone. */
    void acknowledge(long length) {
        acknowledgedBytes = Math.max(acknowledgedBytes, length);
    }

    /** It may lack bytes that were acknowledged, so a recovery should prefer any replica that cannot. */
    void markInterrupted() {
        isInterrupted = true;
    }
}
