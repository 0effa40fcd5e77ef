package org.minihadoop.common.security;

/** How a daemon uses another's protocol for users: as the cluster's owner, with a token that it signs itself. */
public final class OwnerIdentity {
    private OwnerIdentity() {}

    /** {@code service} is the other daemon's {@code host:port}. */
    public static Identity towards(String service, TokenKind kind, ClusterSecret secret) {
        String owner = Identity.operatingSystemUser();
        Token token = secret.issue(new Claims(kind, owner, new byte[0], Claims.NEVER_EXPIRES), service);
        return new Identity(owner, Credentials.EMPTY.withToken(service, token));
    }
}
