package org.minihadoop.dfs.heartbeat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The NameNode's end of the protocol; {@link NameNodeLink} is the DataNode's. No method may block. */
public interface DataNodeHost {
    CompletableFuture<Admission> register(Registration registration) throws IOException;

    void heartbeat(long session, NodeUsage usage) throws IOException;

    CompletableFuture<Void> inventory(long session, InventoryPage page) throws IOException;

    CompletableFuture<Void> report(long session, List<ReplicaEvent> events) throws IOException;

    /** The commands after the first {@code received}, as soon as there are any, or none after some seconds. */
    CompletableFuture<List<DataNodeCommand>> commands(long session, long received) throws IOException;
}
