package org.minihadoop.yarn.client;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.LaunchProtos;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.ContainerFailureProto;
import org.minihadoop.yarn.wire.ContainerIdsProto;
import org.minihadoop.yarn.wire.ContainerStatusesResponseProto;
import org.minihadoop.yarn.wire.NodeTokenProto;
import org.minihadoop.yarn.wire.StartContainersRequestProto;
import org.minihadoop.yarn.wire.StartContainersResponseProto;
import org.minihadoop.yarn.wire.StopContainersResponseProto;

/** A master's line to the NodeManagers on which it has been granted containers. Any thread may call it. */
public final class NodeClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final Map<NodeId, Token> tokens = new HashMap<>();
    private final Map<NodeId, RpcClient> clients = new HashMap<>();

    NodeClient() {}

    /** Returns what the node's auxiliary services say of themselves, such as the shuffle's port, by service name. */
    public Map<String, byte[]> start(Container container, LaunchContext launch) throws IOException {
        StartContainersRequestProto request = StartContainersRequestProto.newBuilder()
                .addStarts(StartContainersRequestProto.Start.newBuilder()
                        .setLaunch(LaunchProtos.toProto(launch))
                        .setToken(container.token().toProto()))
                .build();
        StartContainersResponseProto reply =
                client(container).call("startContainers", request, StartContainersResponseProto.parser());
        requireNone(reply.getFailuresList());
        return LaunchProtos.fromProto(reply.getServiceMetadataList());
    }

    /** Its end is reported by the ResourceManager, like any other. */
    public void stop(Container container) throws IOException {
        requireNone(client(container)
                .call("stopContainers", naming(container), StopContainersResponseProto.parser())
                .getFailuresList());
    }

    public ContainerStatus status(Container container) throws IOException {
        ContainerStatusesResponseProto reply = client(container)
                .call("getContainerStatuses", naming(container), ContainerStatusesResponseProto.parser());
        requireNone(reply.getFailuresList());
        return ContainerProtos.fromProto(reply.getStatuses(0));
    }

    synchronized void addTokens(List<NodeTokenProto> newTokens) {
        for (NodeTokenProto token : newTokens) {
            tokens.put(IdProtos.fromProto(token.getNode()), Token.fromProto(token.getToken()));
        }
    }

    synchronized void close() {
        clients.values().forEach(RpcClient::close);
    }

    private synchronized RpcClient client(Container container) throws ClusterException {
        NodeId node = container.node();
        RpcClient client = clients.get(node);
        if (client == null) {
            Token token = tokens.get(node);
            if (token == null) {
                throw new ClusterException(
                        ErrorCode.INVALID_TOKEN, "This master was not granted " + container.id() + " on " + node + ".");
            }
            client = new RpcClient(
                    RpcEndpoint.of("NodeManager", node.address(), YarnProtocols.CONTAINERS)
                            .withTimeout(TIMEOUT),
                    Login.withToken(token));
            clients.put(node, client);
        }
        return client;
    }

    private static ContainerIdsProto naming(Container container) {
        return ContainerIdsProto.newBuilder()
                .addIds(IdProtos.toProto(container.id()))
                .build();
    }

    private static void requireNone(List<ContainerFailureProto> failures) throws ClusterException {
        if (!failures.isEmpty()) {
            ContainerFailureProto.Cause cause = failures.get(0).getCause();
            throw new ClusterException(
                    ErrorCode.ofExceptionName(cause.getExceptionName()).orElse(ErrorCode.FAILED), cause.getMessage());
        }
    }
}
