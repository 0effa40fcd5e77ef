package org.minihadoop.common.rpc;

import java.net.InetSocketAddress;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;

/** An address to listen on, with the setting that a user would change if it cannot be had. Port 0 is any free one. */
public record ListenAddress(String key, InetSocketAddress address) {
    public static ListenAddress from(Settings settings, String key, String fallback) {
        return new ListenAddress(key, settings.address(key, fallback));
    }

    public ClusterException unavailable(Throwable cause) {
        return new ClusterException(
                ErrorCode.PORT_IN_USE,
                "Cannot listen on " + Addresses.format(address) + ": " + cause.getMessage()
                        + ". Stop the program that has the port, or set " + key + " to another address.",
                cause);
    }
}
