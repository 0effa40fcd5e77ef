package org.minihadoop.common.security;

import java.util.Optional;

/**
 * Who is at the other end of a connection, once that has been checked.
 *
 * @param token what the caller's token says; empty for the daemon's own OS user, believed under the name that it gave
 */
public record Principal(String user, Optional<Claims> token) {
    public static Principal localOwner(String user) {
        return new Principal(user, Optional.empty());
    }

    public static Principal holderOf(Claims claims) {
        return new Principal(claims.user(), Optional.of(claims));
    }

    public boolean holds(TokenKind kind) {
        return token.isPresent() && token.get().kind() == kind;
    }

    /** Whether the caller goes by the name of the OS user that runs this daemon: the cluster's superuser. */
    public boolean isClusterOwner() {
        return user.equals(Identity.operatingSystemUser());
    }
}
