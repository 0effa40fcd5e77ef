package org.minihadoop.dfs.heartbeat;

/** One replica, as the DataNode that holds it sees it. */
public record ReplicaReport(long blockId, long stamp, long length, State state) {
    /** In the order of their numbers on the wire. */
    public enum State {
        /** Whole and on disk. */
        FINALIZED,
        /** Opened by a writer since the DataNode started, so it has every byte that was acknowledged. */
        WRITING,
        /** Found unfinished when the DataNode started. Its length is that of the bytes that match their checksums. */
        INTERRUPTED
    }

    public boolean isFinalized() {
        return state == State.FINALIZED;
    }
}
