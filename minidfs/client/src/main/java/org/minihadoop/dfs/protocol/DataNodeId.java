package org.minihadoop.dfs.protocol;

import java.net.InetSocketAddress;

/**
 * Who a DataNode is and where it listens.
 *
 * @param uuid stays with the node's storage through restarts, while its ports may change
 */
public record DataNodeId(String uuid, String ipAddress, String hostName, int transferPort, int httpPort, int rpcPort) {
    public InetSocketAddress transferAddress() {
        return new InetSocketAddress(ipAddress, transferPort);
    }

    public InetSocketAddress rpcAddress() {
        return new InetSocketAddress(ipAddress, rpcPort);
    }

    /** {@code ip:port}, by which reports and pipeline errors name the node. */
    public String name() {
        return ipAddress + ":" + transferPort;
    }

    @Override
    public String toString() {
        return name();
    }
}
