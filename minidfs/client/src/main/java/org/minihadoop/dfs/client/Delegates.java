package org.minihadoop.dfs.client;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;

/** Clients through which a daemon acts for a user whom it has checked, with that user's rights and no more. */
public final class Delegates {
    /** Longer than any one transfer. The token never leaves the daemon. */
    private static final Duration TOKEN_LIFE = Duration.ofDays(7);

    /** One user's client, to be closed. */
    public record Delegate(DfsFileSystem files) implements Closeable {
        @Override
        public void close() {
            files.close();
        }
    }

    private final Settings settings;
    private final String nameNode;
    private final ClusterSecret secret;
    private final Clock clock;

    public Delegates(Settings settings, InetSocketAddress nameNode, ClusterSecret secret, Clock clock) {
        this.nameNode = Addresses.formatNumeric(nameNode);
        // The daemon's own umask is not the user's.
        this.settings = settings.with(FileSystems.DEFAULT_KEY, "hdfs://" + this.nameNode)
                .with("fs.permissions.umask-mode", "000");
        this.secret = secret;
        this.clock = clock;
    }

    public Settings settings() {
        return settings;
    }

    public Delegate of(String user) throws IOException {
        Claims claims = new Claims(TokenKind.DFS_USER, user, new byte[0], clock.millis() + TOKEN_LIFE.toMillis());
        Token token = secret.issue(claims, nameNode);
        Identity identity = new Identity(user, Credentials.EMPTY.withToken(nameNode, token));
        return new Delegate((DfsFileSystem) new FileSystems(settings, identity).getDefault());
    }

    public Delegate ofClusterOwner() throws IOException {
        return of(Identity.operatingSystemUser());
    }
}
