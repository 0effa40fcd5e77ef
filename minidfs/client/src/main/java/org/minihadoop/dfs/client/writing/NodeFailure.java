package org.minihadoop.dfs.client.writing;

import java.io.IOException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.protocol.DataNodeId;

/** A pipeline broke, and one of its nodes is to blame. */
final class NodeFailure extends IOException {
    private static final long serialVersionUID = 1;

    private final transient DataNodeId node;

    NodeFailure(DataNodeId node, IOException cause) {
        super(node + ": " + ClusterException.from(cause).getMessage(), cause);
        this.node = node;
    }

    DataNodeId node() {
        return node;
    }
}
