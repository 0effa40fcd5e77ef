package org.minihadoop.dfs.namenode.gateway;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.heartbeat.Admission;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.DataNodeHost;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.heartbeat.Registration;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.namenode.metadata.ClusterIdentity;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.state.ClusterState;
import org.minihadoop.dfs.namenode.writer.Writer;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.ReplicaLocation;

/** Passes what DataNodes say to the writer. Heartbeats do not go that way, so a slow disk kills no node. */
public final class DataNodeGateway implements DataNodeHost {
    private final ClusterIdentity identity;
    private final ClusterState state;
    private final Writer writer;
    private final Sessions sessions;
    private final Function<DataNodeId, CompletableFuture<String>> racks;

    public DataNodeGateway(
            ClusterIdentity identity,
            ClusterState state,
            Writer writer,
            Sessions sessions,
            Function<DataNodeId, CompletableFuture<String>> racks) {
        this.identity = identity;
        this.state = state;
        this.writer = writer;
        this.sessions = sessions;
        this.racks = racks;
    }

    @Override
    public CompletableFuture<Admission> register(Registration registration) throws ClusterException {
        String clusterId = registration.clusterId().orElse(identity.clusterId());
        if (!clusterId.equals(identity.clusterId())) {
            throw new ClusterException(
                    ErrorCode.NODE_REFUSED,
                    "The DataNode " + registration.node() + " holds data of the cluster " + clusterId
                            + ", but this NameNode's is "
                            + identity.clusterId()
                            + ". Nothing was deleted. If the NameNode was formatted by mistake, restore its "
                            + "directory; otherwise give the DataNode an empty one.");
        }
        return racks.apply(registration.node())
                .thenCompose(rack -> writer.ask(() -> {
                    Node node = state.blocks()
                            .register(ReplicaLocation.on(registration.node(), rack), registration.usage());
                    return new Admission(sessions.begin(node), identity.clusterId(), identity.blockPoolId());
                }));
    }

    @Override
    public void heartbeat(long session, NodeUsage usage) throws ClusterException {
        state.blocks().nodes().heard(sessions.nodeOf(session), usage);
    }

    @Override
    public CompletableFuture<Void> inventory(long session, InventoryPage page) {
        return writer.tell(() -> state.onInventory(sessions.nodeOf(session), page));
    }

    @Override
    public CompletableFuture<Void> report(long session, List<ReplicaEvent> events) {
        return writer.tell(() -> {
            Node node = sessions.nodeOf(session);
            events.forEach(event -> state.onEvent(node, event));
        });
    }

    @Override
    public CompletableFuture<List<DataNodeCommand>> commands(long session, long received) throws ClusterException {
        return sessions.poll(session, received);
    }
}
