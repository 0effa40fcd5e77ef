package org.minihadoop.yarn.heartbeat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.yarn.wire.AwaitOrdersRequestProto;
import org.minihadoop.yarn.wire.NodeOrdersProto;
import org.minihadoop.yarn.wire.NodeSessionProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.UpdateNodeRequestProto;

/** A NodeManager's blocking calls to the {@link NodeTracker}. */
public final class NodeTrackerClient implements AutoCloseable {
    private final RpcClient rpc;

    public NodeTrackerClient(InetSocketAddress address, ClusterSecret secret) {
        RpcEndpoint endpoint = RpcEndpoint.of("ResourceManager", address, NodeTrackerService.PROTOCOL)
                .withTimeout(NodeTracker.LONGEST_WAIT.multipliedBy(2));
        this.rpc = new RpcClient(endpoint, secret.daemonLogin());
    }

    public NodeSession register(NodeRegistration registration) throws IOException {
        return HeartbeatProtos.fromProto(
                rpc.call("register", HeartbeatProtos.toProto(registration), NodeSessionProto.parser()));
    }

    public void update(NodeSession session, NodeUpdate update) throws IOException {
        UpdateNodeRequestProto request = UpdateNodeRequestProto.newBuilder()
                .setSession(HeartbeatProtos.toProto(session))
                .setUpdate(HeartbeatProtos.toProto(update))
                .build();
        rpc.call("update", request, NothingProto.parser());
    }

    public List<NodeOrder> awaitOrders(NodeSession session, long ordersReceived) throws IOException {
        AwaitOrdersRequestProto request = AwaitOrdersRequestProto.newBuilder()
                .setSession(HeartbeatProtos.toProto(session))
                .setOrdersReceived(ordersReceived)
                .build();
        return OrderProtos.fromProto(rpc.call("awaitOrders", request, NodeOrdersProto.parser()));
    }

    public void unregister(NodeSession session) throws IOException {
        rpc.call("unregister", HeartbeatProtos.toProto(session), NothingProto.parser());
    }

    @Override
    public void close() {
        rpc.close();
    }
}
