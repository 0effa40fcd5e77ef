package org.minihadoop.common.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;

class SecurityTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 8020);
    private static final Claims CLAIMS = new Claims(TokenKind.BLOCK, "ada", new byte[] {7}, 1000);

    private final ClusterSecret secret = ClusterSecret.of(ClusterSecret.randomKey());

    @Test
    void theSecretIsMadeOnceAndKeptFromOtherUsers(@TempDir Path directory) throws IOException {
        Settings settings = Settings.empty().with(Settings.DATA_DIRECTORY_KEY, directory + "/data");
        assertThatThrownBy(() -> ClusterSecret.load(settings)).hasMessageContaining("hdfs namenode -format");

        ClusterSecret.createIfAbsent(settings, Storage.disk());
        Token token = ClusterSecret.load(settings).issue(CLAIMS, "");
        ClusterSecret.createIfAbsent(settings, Storage.disk());
        assertThat(ClusterSecret.load(settings)
                        .verify(token, TokenKind.BLOCK, 0)
                        .subject())
                .containsExactly(7);

        Files.setPosixFilePermissions(directory.resolve("data/secret"), PosixFilePermissions.fromString("rw-r--r--"));
        assertThatThrownBy(() -> ClusterSecret.load(settings)).hasMessageContaining("chmod 600");
    }

    @Test
    void aTokenIsGoodOnlyUnchangedUnexpiredAndForItsKind() {
        Token token = secret.issue(CLAIMS, "");
        byte[] otherUser = new Claims(TokenKind.BLOCK, "root", new byte[] {7}, 1000).encode();
        Token forged = new Token(otherUser, token.password(), token.kind(), "");

        assertThatThrownBy(() -> secret.verify(forged, TokenKind.BLOCK, 0)).hasMessageContaining("not issued");
        assertThatThrownBy(() -> secret.verify(token, TokenKind.BLOCK, 1001)).hasMessageContaining("expired");
        assertThatThrownBy(() -> secret.verify(token, TokenKind.DAEMON, 0)).hasMessageContaining("is needed");
    }

    @Test
    void anotherOperatingSystemUserNeedsAToken() {
        CallerCheck check = new CallerCheck(secret, Clock.system(), true, (client, server) -> false);

        assertThatThrownBy(() -> check.admitByName("root", LOOPBACK, LOOPBACK)).hasMessageContaining("has no token");
    }

    @Test
    void aPortThatListensBeyondLoopbackBelievesNoName() throws IOException {
        CallerCheck check = new CallerCheck(secret, Clock.system(), true, (client, server) -> true);

        assertThat(check.listeningOn(LOOPBACK)
                        .admitByName("ada", LOOPBACK, LOOPBACK)
                        .user())
                .isEqualTo("ada");
        assertThatThrownBy(() -> check.listeningOn(new InetSocketAddress(8020)).admitByName("ada", LOOPBACK, LOOPBACK))
                .hasMessageContaining("has no token");
    }

    @Test
    void aSocketCountsAsOursOnlyWhileItIsEstablished() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            InetSocketAddress server = (InetSocketAddress) listener.getLocalSocketAddress();
            InetSocketAddress client;
            try (SocketChannel channel = SocketChannel.open(StandardProtocolFamily.INET)) {
                channel.connect(server);
                client = (InetSocketAddress) channel.getLocalAddress();
                assertThat(new LinuxSocketOwners().isOurs(client, server)).isTrue();
            }
            assertThat(new LinuxSocketOwners().isOurs(client, server)).isFalse();
        }
    }

    @Test
    void credentialsSurviveTheirFileFormatEvenPadded() throws IOException {
        Token token = secret.issue(CLAIMS, "elsewhere:1,127.0.0.1:8020");
        byte[] file = Credentials.EMPTY
                .withToken("t", token)
                .withSecret("s", new byte[] {1})
                .encode();

        Credentials read = Credentials.decode(Arrays.copyOf(file, file.length + 9));

        assertThat(read.token(TokenKind.BLOCK, LOOPBACK)).contains(token);
        assertThat(read.token(TokenKind.BLOCK, new InetSocketAddress(LOOPBACK.getAddress(), 802)))
                .isEmpty();
        assertThat(read.secret("s").orElseThrow()).containsExactly(1);
        assertThatThrownBy(() -> Credentials.decode(Arrays.copyOf(file, file.length - 1)))
                .hasMessageContaining("cut short");
    }
}
