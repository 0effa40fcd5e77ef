package org.minihadoop.dfs.transfer;

/** Why a pipeline is being set up. */
public enum WriteStage {
    CREATE,
    /** Opens a finalized block again. */
    APPEND,
    /** Tries again after a node failed while an append was being set up. */
    RESUME_APPEND,
    /** Goes on after a node failed in mid-block. The packets that were not acknowledged follow. */
    RESUME,
    /** Finalizes the block after a node failed at its last packet. No packet follows. */
    RESUME_CLOSE,
    /** From a DataNode: a block still being written, for a node that joins its pipeline. */
    COPY_UNFINISHED,
    /** From a DataNode: a finalized block. */
    COPY_FINISHED;

    public boolean isCopy() {
        return this == COPY_UNFINISHED || this == COPY_FINISHED;
    }
}
