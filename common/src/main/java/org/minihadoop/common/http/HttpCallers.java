package org.minihadoop.common.http;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.regex.Pattern;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.BearerToken;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Principal;
import org.minihadoop.common.security.TokenKind;

/** Applies the {@link CallerCheck} to the requests of one connection. */
final class HttpCallers {
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");

    private final CallerCheck check;
    private final InetSocketAddress remote;
    private boolean isLocalOwner;

    HttpCallers(CallerCheck check, InetSocketAddress remote) {
        this.check = check;
        this.remote = remote;
    }

    Principal admit(Request request, TokenKind kind) throws IOException {
        Optional<String> authorization = request.header(BearerToken.HEADER);
        if (authorization.isPresent()) {
            return check.admitToken(BearerToken.decode(authorization.get()), kind);
        }
        String user = request.parameter("user.name").orElse(Identity.operatingSystemUser());
        if (!isLocalOwner) {
            check.admitByName(user, request.localAddress(), remote);
            isLocalOwner = true;
        }
        refuseOtherSites(request);
        return Principal.localOwner(user);
    }

    /** The owner's browser runs as the owner, and any page that it shows can make it send a request here. */
    private static void refuseOtherSites(Request request) throws ClusterException {
        String host = request.header("Host").orElse("localhost");
        String ownOrigin = "http://" + host;
        if (!LOOPBACK_HOST.matcher(host).matches()
                || request.header("Sec-Fetch-Site").orElse("").equals("cross-site")
                || !request.header("Origin").orElse(ownOrigin).equals(ownOrigin)) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "A request from another site, or for another host name, needs a token. Use the address 127.0.0.1.");
        }
    }
}
