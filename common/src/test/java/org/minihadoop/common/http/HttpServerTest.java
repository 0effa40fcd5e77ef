package org.minihadoop.common.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.security.BearerToken;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;

class HttpServerTest {
    private static final int BIG = 64 << 20;

    private final ClusterSecret secret = ClusterSecret.of(ClusterSecret.randomKey());
    private final Network network = new Network("test", 1);
    private final AtomicLong produced = new AtomicLong();
    private final CompletableFuture<IOException> brokenUpload = new CompletableFuture<>();
    private final CountDownLatch mayRead = new CountDownLatch(1);
    private HttpServer server;
    private InetSocketAddress address;

    @TempDir
    Path directory;

    @BeforeEach
    void listen() throws IOException {
        Path file = Files.writeString(directory.resolve("file"), "0123456789");
        server = new HttpServer(
                "test",
                List.of(
                        Route.forUsers(
                                "GET",
                                "/who",
                                TokenKind.DFS_USER,
                                request -> Response.text(200, request.caller().user())),
                        Route.selfChecked(
                                "GET",
                                "/echo/",
                                request -> Response.text(200, request.path() + "|" + request.requiredParameter("q"))),
                        Route.selfChecked(
                                "GET",
                                "/file",
                                request -> Response.stream(6, out -> {
                                    out.write('[');
                                    out.transfer(file, 3, 4);
                                    out.write(']');
                                })),
                        Route.selfChecked("GET", "/big", request -> Response.stream(this::produce)),
                        Route.selfChecked(
                                "GET",
                                "/broken",
                                request -> Response.stream(out -> {
                                    out.write(new byte[100_000]);
                                    throw new IOException("The disk failed");
                                })),
                        Route.selfChecked("PUT", "/count", this::count),
                        Route.selfChecked("PUT", "/elsewhere", request -> Response.text(307, ""))));
        address = server.listen(
                network,
                new ListenAddress("port", new InetSocketAddress("127.0.0.1", 0)),
                CallerCheck.from(Settings.empty(), secret, Clock.system()));
    }

    @AfterEach
    void stop() {
        network.close();
        server.close();
    }

    @Test
    void pathsAndParametersAreDecodedExactlyOnce() throws IOException {
        assertThat(get("/echo/a+b%2520%C3%A9?q=x;y%2520+z")).endsWith("/echo/a+b%20é|x;y%20 z");
    }

    @Test
    void badRequestsGetAStatusAndOneSentence() throws IOException {
        assertThat(get("/nothing")).startsWith("HTTP/1.1 404");
        assertThat(get("/count")).startsWith("HTTP/1.1 405");
        assertThat(get("/echo/a")).startsWith("HTTP/1.1 400").endsWith("needs the parameter 'q'.\n");
        assertThat(get("/echo/%zz")).startsWith("HTTP/1.1 400").contains("malformed % escape");
        assertThat(get("/echo/" + "a".repeat(70_000))).startsWith("HTTP/1.1 400");
        assertThat(get("/file", "Filler: " + "a".repeat(40_000))).startsWith("HTTP/1.1 400");
        assertThat(exchange("nonsense\r\n\r\n")).startsWith("HTTP/1.1 400");
    }

    @Test
    void requestsSentTogetherAreAnsweredInOrderOnOneConnection() throws IOException {
        String replies = exchange("GET /file HTTP/1.1\r\n\r\nPUT /count HTTP/1.1\r\nContent-Length: 3\r\n\r\nabc"
                + "GET /echo/last?q=1 HTTP/1.1\r\nConnection: close\r\n\r\n");
        assertThat(replies).containsSubsequence("[3456]", "3 bytes", "/echo/last|1");
    }

    @Test
    void theOwnerIsBelievedByNameButNotFromAnotherSitesPage() throws IOException {
        assertThat(get("/who?user.name=ada")).endsWith("ada");
        assertThat(get("/who", "Host: localhost:1", "Origin: http://localhost:1"))
                .startsWith("HTTP/1.1 200");
        assertThat(get("/who", "Host: localhost", "Origin: http://site.invalid"))
                .startsWith("HTTP/1.1 403");
        assertThat(get("/who", "Host: site.invalid")).startsWith("HTTP/1.1 403");
    }

    @Test
    void aTokenNamesItsHolderIfItIsOursAndOfTheRightKind() throws IOException {
        assertThat(get("/who?user.name=ada", bearing(secret, TokenKind.DFS_USER)))
                .endsWith("grace");
        assertThat(get("/who", bearing(secret, TokenKind.BLOCK))).startsWith("HTTP/1.1 401");
        assertThat(get("/who", bearing(ClusterSecret.of(ClusterSecret.randomKey()), TokenKind.DFS_USER)))
                .startsWith("HTTP/1.1 401");
        assertThat(get("/who", "Authorization: Bearer !")).startsWith("HTTP/1.1 401");
    }

    @Test
    void aClientThatDoesNotReadHoldsTheHandlerBack() throws IOException {
        try (InputStream body = connect("/big").getInputStream()) {
            await().during(Duration.ofMillis(200)).until(() -> produced.get() < BIG / 2);
            assertThat(body.transferTo(OutputStream.nullOutputStream())).isEqualTo(BIG);
        }
    }

    @Test
    void aHandlerThatDoesNotReadHoldsTheClientBack() throws Exception {
        HttpURLConnection upload = connect("/count?wait=true");
        upload.setRequestMethod("PUT");
        upload.setDoOutput(true);
        upload.setChunkedStreamingMode(50_000);
        CompletableFuture<String> reply = Futures.supply(task -> Threads.start("upload", task), () -> {
            produce(upload.getOutputStream());
            return new String(upload.getInputStream().readAllBytes(), UTF_8);
        });
        await().during(Duration.ofMillis(200)).until(() -> produced.get() < BIG / 2);
        mayRead.countDown();
        assertThat(reply.get()).isEqualTo(BIG + " bytes");
    }

    @Test
    void aBodyThatBreaksOffIsNeverTakenForAWholeOne() throws Exception {
        assertThatThrownBy(() -> connect("/broken").getInputStream().readAllBytes())
                .isInstanceOf(IOException.class);
        try (Socket socket = new Socket(address.getAddress(), address.getPort())) {
            socket.getOutputStream().write("PUT /count HTTP/1.1\r\nContent-Length: 10\r\n\r\nabc".getBytes(UTF_8));
        }
        assertThat(brokenUpload.get(10, SECONDS)).isInstanceOf(EOFException.class);
    }

    @Test
    void aClientIsInvitedToSendItsBodyOnlyIfItIsWanted() throws IOException {
        String headers = " HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\nConnection: close\r\n\r\n";
        assertThat(exchange("PUT /elsewhere" + headers)).startsWith("HTTP/1.1 307");
        assertThat(exchange("PUT /count" + headers + "ab"))
                .startsWith("HTTP/1.1 100")
                .endsWith("2 bytes");
    }

    private void produce(OutputStream out) throws IOException {
        byte[] piece = new byte[1 << 16];
        while (produced.get() < BIG) {
            out.write(piece);
            produced.addAndGet(piece.length);
        }
    }

    private Response count(Request request) throws IOException {
        try {
            if (request.parameter("wait").isPresent()) {
                await().until(() -> mayRead.getCount() == 0);
            }
            return Response.text(200, request.body().transferTo(OutputStream.nullOutputStream()) + " bytes");
        } catch (IOException e) {
            brokenUpload.complete(e);
            throw e;
        }
    }

    private static String bearing(ClusterSecret issuer, TokenKind kind) throws IOException {
        return BearerToken.HEADER + ": "
                + BearerToken.encode(issuer.issue(new Claims(kind, "grace", new byte[0], Claims.NEVER_EXPIRES), ""));
    }

    private HttpURLConnection connect(String target) throws IOException {
        return (HttpURLConnection) URI.create("http://" + Addresses.format(address) + target)
                .toURL()
                .openConnection();
    }

    private String get(String target, String... headers) throws IOException {
        return exchange("GET " + target + " HTTP/1.1\r\nConnection: close\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n");
    }

    private String exchange(String request) throws IOException {
        try (Socket socket = new Socket(address.getAddress(), address.getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
