package org.minihadoop.yarn.protocol;

import java.io.IOException;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.wire.AttemptIdProto;
import org.minihadoop.yarn.wire.GrantProto;
import org.minihadoop.yarn.wire.NodeAccessProto;

/** Issues the three tokens that a master works with, and reads what each is about. */
public final class YarnTokens {
    private final ClusterSecret secret;

    /** What a node token allows: one attempt may call one NodeManager. */
    public record NodeAccess(AttemptId attempt, NodeId node) {}

    public YarnTokens(ClusterSecret secret) {
        this.secret = secret;
    }

    /** It needs no expiry, since the ResourceManager honours it only while the attempt lives. */
    public Token forMaster(String user, AttemptId attempt) {
        byte[] subject = IdProtos.toProto(attempt).toByteArray();
        return secret.issue(new Claims(TokenKind.APPLICATION_MASTER, user, subject, Claims.NEVER_EXPIRES), "");
    }

    /** It needs no expiry, since it starts nothing without a container token. */
    public Token forNode(String user, NodeAccess access) {
        byte[] subject = NodeAccessProto.newBuilder()
                .setAttempt(IdProtos.toProto(access.attempt()))
                .setNode(IdProtos.toProto(access.node()))
                .build()
                .toByteArray();
        return secret.issue(
                new Claims(TokenKind.NODE_MANAGER, user, subject, Claims.NEVER_EXPIRES),
                access.node().toString());
    }

    public Token forContainer(String user, Grant grant, long expiryMillis) {
        byte[] subject = ContainerProtos.toProto(grant).toByteArray();
        return secret.issue(
                new Claims(TokenKind.CONTAINER, user, subject, expiryMillis),
                grant.node().toString());
    }

    /** The subject of a verified master token. */
    public static AttemptId attemptOf(Claims claims) throws IOException {
        return IdProtos.fromProto(AttemptIdProto.parseFrom(claims.subject()));
    }

    /** The subject of a verified node token. */
    public static NodeAccess nodeAccessOf(Claims claims) throws IOException {
        NodeAccessProto access = NodeAccessProto.parseFrom(claims.subject());
        return new NodeAccess(IdProtos.fromProto(access.getAttempt()), IdProtos.fromProto(access.getNode()));
    }

    /** The subject of a verified container token. */
    public static Grant grantOf(Claims claims) throws IOException {
        return ContainerProtos.fromProto(GrantProto.parseFrom(claims.subject()));
    }
}
