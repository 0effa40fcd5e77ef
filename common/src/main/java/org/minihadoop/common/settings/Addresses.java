package org.minihadoop.common.settings;

import java.net.InetSocketAddress;
import java.util.Optional;

/** Socket addresses as {@code host:port} text. */
public final class Addresses {
    private Addresses() {}

    /** Empty if the text is not a host and a port. The result is unresolved if the host is unknown. */
    public static Optional<InetSocketAddress> parse(String text) {
        int colon = text.lastIndexOf(':');
        if (colon <= 0) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new InetSocketAddress(text.substring(0, colon), Integer.parseInt(text.substring(colon + 1))));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** The host as it was given, with no reverse look-up. */
    public static String format(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }

    /** The numeric form, by which stock clients match a token to the address that they dial. */
    public static String formatNumeric(InetSocketAddress address) {
        return address.isUnresolved()
                ? format(address)
                : address.getAddress().getHostAddress() + ":" + address.getPort();
    }
}
