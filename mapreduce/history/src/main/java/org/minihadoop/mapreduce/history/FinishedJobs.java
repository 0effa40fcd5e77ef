package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.YarnProtocols;

/** Looks jobs up at the ResourceManager, which keeps each master's last word across restarts. */
final class FinishedJobs implements AutoCloseable {
    private final YarnClient yarn;

    FinishedJobs(Settings settings, ClusterSecret secret) {
        String owner = Identity.operatingSystemUser();
        Token token = secret.issue(
                new Claims(TokenKind.YARN_USER, owner, new byte[0], Claims.NEVER_EXPIRES),
                Addresses.format(YarnProtocols.Port.CLIENT.address(settings)));
        this.yarn = new YarnClient(settings, new Identity(owner, Credentials.EMPTY.withToken(token.service(), token)));
    }

    Optional<FinishedJob> find(ApplicationId id) throws IOException {
        try {
            return FinishedJob.from(yarn.report(id));
        } catch (ClusterException refusal) {
            if (refusal.is(ErrorCode.APPLICATION_NOT_FOUND)) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    @Override
    public void close() {
        yarn.close();
    }
}
