package org.minihadoop.dfs.client.connection;

import java.net.InetSocketAddress;
import java.util.concurrent.ThreadLocalRandom;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.transfer.TransferRequest;

/**
 * One client's ties to one cluster.
 *
 * @param clientName what the NameNode knows this client's leases by
 */
public record ClusterLink(
        ClientConfig config,
        Login login,
        String clientName,
        RpcClient nameNode,
        DataNodeConnections dataNodes,
        PacketBuffers buffers)
        implements AutoCloseable {
    /** Connects to nothing yet. */
    public static ClusterLink to(InetSocketAddress address, ClientConfig config, Identity identity) {
        Login login = identity.loginTo(address, TokenKind.DFS_USER);
        RpcEndpoint endpoint =
                RpcEndpoint.of("NameNode", address, DfsProtocols.CLIENT).withPatience(config.patience());
        // Apache's DataNodes tell a client from another DataNode by this prefix.
        String clientName =
                "DFSClient_" + Long.toHexString(ThreadLocalRandom.current().nextLong() ^ System.nanoTime());
        return new ClusterLink(
                config,
                login,
                clientName,
                new RpcClient(endpoint, login),
                new DataNodeConnections(config.socketTimeout()),
                new PacketBuffers());
    }

    public TransferRequest.Access accessTo(LocatedBlock located) {
        return new TransferRequest.Access(located.block(), located.token(), clientName);
    }

    @Override
    public void close() {
        nameNode.close();
        dataNodes.close();
    }
}
