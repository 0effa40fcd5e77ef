package org.minihadoop.yarn.protocol;

import java.net.InetSocketAddress;

/** Names a NodeManager by the address at which masters start containers. */
public record NodeId(String host, int port) {
    public InetSocketAddress address() {
        return new InetSocketAddress(host, port);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
