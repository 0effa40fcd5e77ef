package org.minihadoop.yarn.nodemanager;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.shuffle.MapOutputFiles;
import org.minihadoop.yarn.shuffle.MapOutputIndex;
import org.minihadoop.yarn.shuffle.MapOutputIndex.Segment;
import org.minihadoop.yarn.shuffle.SegmentHeader;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;
import org.minihadoop.yarn.shuffle.ShuffleRequest;
import org.minihadoop.yarn.shuffle.ShuffleSecret;

class ShuffleTest {
    private static final String FIRST = "attempt_1_0001_m_000000_0";
    private static final String SECOND = "attempt_1_0001_m_000001_0";

    @RegisterExtension
    final TestNode node = new TestNode();

    private final ShuffleSecret secret = new ShuffleSecret(ClusterSecret.randomKey());

    @BeforeEach
    void runTwoMaps() throws IOException {
        node.outputOf(new LaunchContext(
                List.of("true"),
                Map.of(),
                Map.of(),
                Credentials.EMPTY,
                Map.of(ShuffleProtocol.SERVICE_NAME, secret.toServiceData())));
        writeOutput(FIRST, "abcde", new Segment(0, 20, 2), new Segment(2, 30, 3));
        writeOutput(SECOND, "xy", new Segment(0, 2, 2), new Segment(2, 0, 0));
    }

    @Test
    void aReducerGetsItsSegmentOfEachMapAndProofOfWhoSentThem() throws IOException {
        HttpURLConnection reply = fetch(secret, 1, FIRST, SECOND);

        assertThat(reply.getHeaderField(ShuffleProtocol.REPLY_HASH_HEADER))
                .isEqualTo(secret.replyHash(
                        secret.urlHash(reply.getURL().getPort(), reply.getURL().getFile())));
        DataInputStream body = new DataInputStream(reply.getInputStream());
        assertThat(SegmentHeader.readFrom(body)).isEqualTo(new SegmentHeader(FIRST, 3, 30, 1));
        assertThat(body.readNBytes(3)).asString(UTF_8).isEqualTo("cde");
        assertThat(SegmentHeader.readFrom(body)).isEqualTo(new SegmentHeader(SECOND, 0, 0, 1));
        assertThat(body.read()).isEqualTo(-1);
    }

    @Test
    void onlyTheJobsSecretOpensItsOutputAndOnlyWhileItRuns() throws IOException {
        assertThat(fetch(new ShuffleSecret(new byte[] {1}), 0, FIRST).getResponseCode())
                .isEqualTo(401);

        node.resourceManager.give(new NodeOrder.FinishApplication(node.application));

        await().until(() -> fetch(secret, 0, FIRST).getResponseCode() == 401);
    }

    @Test
    void outputThatIsMissingOrDamagedIsRefusedBeforeAnyByteIsSent() throws IOException {
        assertThat(fetch(secret, 0, FIRST, "attempt_1_0001_m_000002_0").getResponseCode())
                .isEqualTo(404);
        assertThat(fetch(secret, 0, "../output/" + FIRST).getResponseCode()).isEqualTo(400);
        assertThat(fetch(secret, 2, FIRST).getResponseCode()).isEqualTo(400);

        Files.writeString(files(FIRST).data(), "abcd");
        Files.write(files(SECOND).index(), new byte[56]);

        assertThat(fetch(secret, 1, FIRST).getErrorStream()).asString(UTF_8).contains("is cut short");
        assertThat(fetch(secret, 1, SECOND).getErrorStream()).asString(UTF_8).contains("is damaged");
    }

    private void writeOutput(String map, String data, Segment... segments) throws IOException {
        Files.createDirectories(files(map).directory());
        Files.writeString(files(map).data(), data);
        new MapOutputIndex(List.of(segments)).write(files(map).index());
    }

    private MapOutputFiles files(String map) {
        return MapOutputFiles.of(node.applicationDirectory(), map);
    }

    private HttpURLConnection fetch(ShuffleSecret signer, int partition, String... maps) throws IOException {
        InetSocketAddress service = node.manager.shuffleAddress();
        String target = new ShuffleRequest(node.application, partition, List.of(maps)).target();
        HttpURLConnection connection = (HttpURLConnection) URI.create("http://" + Addresses.format(service) + target)
                .toURL()
                .openConnection();
        ShuffleProtocol.VERSION_HEADERS.forEach(connection::setRequestProperty);
        connection.setRequestProperty(ShuffleProtocol.URL_HASH_HEADER, signer.urlHash(service.getPort(), target));
        connection.getResponseCode();
        return connection;
    }
}
