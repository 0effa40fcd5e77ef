package org.minihadoop.common.security;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Set;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;

/**
 * Decides who a caller is, for every port. A caller is known by a token. On a cluster that is all on loopback, the
 * daemon's own OS user is believed too, under any name: it could read the secret anyway.
 */
public final class CallerCheck {
    private static final List<String> HOST_KEY_ENDINGS = List.of("bind-host", ".hostname");
    private static final Set<String> LOOPBACK_HOSTS = Set.of("localhost", "127.0.0.1", "::1");

    private final ClusterSecret secret;
    private final Clock clock;
    private final boolean believesLocalOwner;
    private final SocketOwners socketOwners;

    CallerCheck(ClusterSecret secret, Clock clock, boolean believesLocalOwner, SocketOwners socketOwners) {
        this.secret = secret;
        this.clock = clock;
        this.believesLocalOwner = believesLocalOwner;
        this.socketOwners = socketOwners;
    }

    public static CallerCheck from(Settings settings, ClusterSecret secret, Clock clock) {
        return new CallerCheck(secret, clock, !namesAnotherHost(settings), new LinuxSocketOwners());
    }

    public static CallerCheck tokensOnly(ClusterSecret secret, Clock clock) {
        return new CallerCheck(secret, clock, false, new LinuxSocketOwners());
    }

    /**
     * The check for one port. Beyond loopback a port may be reached through a relay on this machine, which would make
     * every stranger look like the relay's owner.
     */
    public CallerCheck listeningOn(InetSocketAddress address) {
        return new CallerCheck(secret, clock, believesLocalOwner && isLoopback(address), socketOwners);
    }

    public ClusterSecret secret() {
        return secret;
    }

    public Clock clock() {
        return clock;
    }

    public Principal admitToken(Token token, TokenKind expected) throws ClusterException {
        return Principal.holderOf(secret.verify(token, expected, clock.millis()));
    }

    /** Asks the OS who holds the other end, which takes milliseconds: call it once a connection, off the event loop. */
    public Principal admitByName(String user, InetSocketAddress local, InetSocketAddress remote) throws IOException {
        if (!believesLocalOwner || !isLoopback(remote) || !socketOwners.isOurs(remote, local)) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "The caller '" + user
                            + "' has no token. Only the OS user that runs the cluster may connect without one, "
                            + "and only while the cluster listens on loopback alone.");
        }
        return Principal.localOwner(user);
    }

    private static boolean namesAnotherHost(Settings settings) {
        for (String key : settings.asMap().keySet()) {
            boolean isHost =
                    HOST_KEY_ENDINGS.stream().anyMatch(key::endsWith) && !key.endsWith("use.datanode.hostname");
            if (isHost && !LOOPBACK_HOSTS.contains(settings.string(key, "localhost"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLoopback(InetSocketAddress address) {
        return !address.isUnresolved() && address.getAddress().isLoopbackAddress();
    }
}
