package org.minihadoop.dfs.transfer;

import java.nio.ByteBuffer;
import java.time.Duration;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;

/** The proof that the NameNode let a user at one block. DataNodes serve nobody without it. */
public final class BlockTokens {
    private static final Duration LIFETIME = Duration.ofHours(10);
    private static final int SUBJECT_BYTES = Long.BYTES + 1;

    /** Each right includes those before it. */
    public enum Right {
        READ,
        /** Also to have the replica copied to a new node of the pipeline. */
        WRITE,
        /** To put a whole replica in the place of another. Only DataNodes hold it. */
        COPY
    }

    private final ClusterSecret secret;
    private final Clock clock;

    public BlockTokens(ClusterSecret secret, Clock clock) {
        this.secret = secret;
        this.clock = clock;
    }

    /** For claims that have been verified already, as those of an RPC caller are. */
    public static void require(Claims claims, long blockId, Right needed) throws ClusterException {
        ByteBuffer subject = ByteBuffer.wrap(claims.subject());
        if (subject.remaining() != SUBJECT_BYTES || subject.getLong() != blockId || subject.get() < needed.ordinal()) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    "The block token of " + claims.user() + " does not give " + needed + " access to blk_" + blockId
                            + ". Ask the NameNode for the block again.");
        }
    }

    public Token issue(String user, long blockId, Right right) {
        byte[] subject = ByteBuffer.allocate(SUBJECT_BYTES)
                .putLong(blockId)
                .put((byte) right.ordinal())
                .array();
        return secret.issue(new Claims(TokenKind.BLOCK, user, subject, clock.millis() + LIFETIME.toMillis()), "");
    }

    public void check(Token token, long blockId, Right needed) throws ClusterException {
        require(secret.verify(token, TokenKind.BLOCK, clock.millis()), blockId, needed);
    }
}
