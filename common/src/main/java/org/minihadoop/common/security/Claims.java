package org.minihadoop.common.security;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import java.time.Instant;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.wire.ClaimsProto;

/**
 * What one of our tokens says of its holder.
 *
 * @param subject what it is about, in a form that the kind's issuer chooses: a block, a container, an attempt
 */
public record Claims(TokenKind kind, String user, byte[] subject, long expiryMillis) {
    public static final long NEVER_EXPIRES = Long.MAX_VALUE;

    /** Decodes an identifier. That proves nothing until its password has been checked. */
    public static Claims decode(byte[] identifier) throws ClusterException {
        try {
            ClaimsProto proto = ClaimsProto.parseFrom(identifier);
            TokenKind kind = TokenKind.ofWireName(proto.getKind()).orElseThrow(Claims::foreign);
            return new Claims(kind, proto.getUser(), proto.getSubject().toByteArray(), proto.getExpiryMillis());
        } catch (InvalidProtocolBufferException e) {
            throw foreign();
        }
    }

    /** The refusal of a token that this cluster did not sign. */
    public static ClusterException foreign() {
        return new ClusterException(
                ErrorCode.INVALID_TOKEN,
                "The token was not issued by this cluster. Check that the settings and the token belong to the same one.");
    }

    public void requireUnexpired(long nowMillis) throws ClusterException {
        if (nowMillis > expiryMillis) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    "The " + kind.wireName() + " of " + user + " expired at " + Instant.ofEpochMilli(expiryMillis)
                            + ". Get a new one.");
        }
    }

    byte[] encode() {
        return ClaimsProto.newBuilder()
                .setKind(kind.wireName())
                .setUser(user)
                .setSubject(ByteString.copyFrom(subject))
                .setExpiryMillis(expiryMillis)
                .build()
                .toByteArray();
    }
}
