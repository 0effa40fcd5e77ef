package org.minihadoop.common.rpc;

import java.net.InetSocketAddress;
import java.time.Duration;
import org.minihadoop.common.settings.Addresses;

/**
 * Where a client's calls go, and how long it waits.
 *
 * @param daemon what messages call the other end: "NameNode"
 * @param timeout the longest wait for one reply; keep long polls well under it
 * @param patience how long a call keeps retrying a daemon that has answered before, and so is probably restarting. One
 *     that has never answered fails the call at once.
 */
public record RpcEndpoint(
        String daemon, InetSocketAddress address, String protocol, Duration timeout, Duration patience) {
    public static RpcEndpoint of(String daemon, InetSocketAddress address, String protocol) {
        return new RpcEndpoint(daemon, address, protocol, Duration.ofMinutes(2), Duration.ZERO);
    }

    public RpcEndpoint withTimeout(Duration newTimeout) {
        return new RpcEndpoint(daemon, address, protocol, newTimeout, patience);
    }

    public RpcEndpoint withPatience(Duration newPatience) {
        return new RpcEndpoint(daemon, address, protocol, timeout, newPatience);
    }

    @Override
    public String toString() {
        return "the " + daemon + " at " + Addresses.format(address);
    }
}
