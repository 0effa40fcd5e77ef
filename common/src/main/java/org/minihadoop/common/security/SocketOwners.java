package org.minihadoop.common.security;

import java.io.IOException;
import java.net.InetSocketAddress;

/** What the operating system knows of who holds a TCP socket on this machine. */
@FunctionalInterface
interface SocketOwners {
    /** Whether the established socket from {@code client} to {@code server} belongs to this process's OS user. */
    boolean isOurs(InetSocketAddress client, InetSocketAddress server) throws IOException;
}
