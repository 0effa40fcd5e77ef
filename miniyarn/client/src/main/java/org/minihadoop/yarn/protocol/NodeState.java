package org.minihadoop.yarn.protocol;

/** Whether a node takes containers, and if not, why. Only Apache's ResourceManager shows NEW and REBOOTED. */
public enum NodeState {
    NEW,
    RUNNING,
    UNHEALTHY,
    DECOMMISSIONED,
    LOST,
    REBOOTED,
    DECOMMISSIONING,
    SHUTDOWN;

    /** Whether the node has left the cluster, with its containers and the files that they wrote. */
    public boolean isGone() {
        return this == DECOMMISSIONED || this == LOST || this == REBOOTED || this == SHUTDOWN;
    }
}
