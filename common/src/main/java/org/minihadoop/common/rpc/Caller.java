package org.minihadoop.common.rpc;

import java.net.InetAddress;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.Principal;

/** Who makes a call, from where, and whether they have sent it before. */
public record Caller(Principal principal, InetAddress address, CallId callId, boolean isRetry) {
    public String user() {
        return principal.user();
    }

    /** The caller's token, in a service made with {@link RpcService#forTokens}. */
    public Claims claims() {
        return principal.token().orElseThrow();
    }
}
