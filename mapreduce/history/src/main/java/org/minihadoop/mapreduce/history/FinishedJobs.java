package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.util.Optional;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.OwnerIdentity;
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
        String resourceManager = Addresses.format(YarnProtocols.Port.CLIENT.address(settings));
        this.yarn = new YarnClient(settings, OwnerIdentity.towards(resourceManager, TokenKind.YARN_USER, secret));
    }

    Optional<FinishedJob> find(ApplicationId id) throws IOException {
        return yarn.find(id).flatMap(FinishedJob::from);
    }

    @Override
    public void close() {
        yarn.close();
    }
}
