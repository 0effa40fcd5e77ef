package org.minihadoop.mapreduce.engine.order;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.shuffle.ShuffleSecret;

/** The key with which a job's submitter, master, workers and shuffle know each other. */
public final class JobSecret {
    private static final String ALIAS = "minihadoop.job.secret";

    private final byte[] key;

    private JobSecret(byte[] key) {
        this.key = key;
    }

    public static JobSecret random() {
        return new JobSecret(ClusterSecret.randomKey());
    }

    public static JobSecret in(Credentials credentials) throws ClusterException {
        Optional<byte[]> key = credentials.secret(ALIAS);
        if (key.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN, "This program is a part of a job, and only that job can start it.");
        }
        return new JobSecret(key.get());
    }

    /** What every container of the job holds: this secret, and the user's tokens for the filesystem and the rest. */
    public Credentials withTokensOf(Credentials user) {
        Map<String, Token> tokens = new LinkedHashMap<>();
        for (Map.Entry<String, Token> token : user.tokens().entrySet()) {
            if (!token.getValue().is(TokenKind.APPLICATION_MASTER)) {
                tokens.put(token.getKey(), token.getValue());
            }
        }
        return new Credentials(tokens, Map.of(ALIAS, key));
    }

    public ClusterSecret signer() {
        return ClusterSecret.of(key);
    }

    public Login login() {
        return Login.withToken(signer().issue(new Claims(TokenKind.JOB, "job", new byte[0], Claims.NEVER_EXPIRES), ""));
    }

    public ShuffleSecret forShuffle() {
        return new ShuffleSecret(key);
    }
}
