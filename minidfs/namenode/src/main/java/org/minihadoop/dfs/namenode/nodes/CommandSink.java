package org.minihadoop.dfs.namenode.nodes;

import org.minihadoop.dfs.heartbeat.DataNodeCommand;

/** Where decisions put their orders to DataNodes. An order leaves only once the edits before it are durable. */
@FunctionalInterface
public interface CommandSink {
    void send(Node node, DataNodeCommand command);
}
