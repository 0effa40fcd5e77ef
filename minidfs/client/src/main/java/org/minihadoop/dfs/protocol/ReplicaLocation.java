package org.minihadoop.dfs.protocol;

/**
 * Where one replica lies.
 *
 * @param storageId names the disk to an Apache NameNode, which wants it back after a pipeline's recovery
 */
public record ReplicaLocation(DataNodeId node, String rack, String storageId) {
    public static final String DEFAULT_RACK = "/default-rack";

    /** Our NameNode does not track disks, but stock clients need some id for each replica. */
    public static ReplicaLocation on(DataNodeId node, String rack) {
        return new ReplicaLocation(node, rack, node.uuid());
    }
}
