package org.minihadoop.common.rpc;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.ByteString;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.wire.CallHeaderProto;
import org.minihadoop.common.wire.ConnectionContextProto;
import org.minihadoop.common.wire.MethodProto;
import org.minihadoop.common.wire.ReplyHeaderProto;

@ParameterizedClass
@EnumSource(RpcTest.Transport.class)
class RpcTest {
    enum Transport {
        NETTY,
        THREADS
    }

    private static final Executor NEW_THREAD = task -> Threads.start("test", task);

    @Parameter
    Transport transport;

    private final ClusterSecret secret = ClusterSecret.of(ClusterSecret.randomKey());
    private final Resources clients = new Resources();
    private final Resources server = new Resources();
    private final List<Caller> parkedCallers = new CopyOnWriteArrayList<>();
    private final CompletableFuture<MethodProto> release = new CompletableFuture<>();
    private InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @BeforeEach
    void startServer() throws IOException {
        listen(Settings.empty());
    }

    @AfterEach
    void stop() throws IOException {
        release.complete(text("over"));
        clients.close();
        server.close();
    }

    @Test
    void theOwnerOnLoopbackIsBelievedUnderAnyName() throws IOException {
        assertThat(call(client(Login.byName("ada")), "whoAmI", "")).isEqualTo("ada");
    }

    @Test
    void aNameIsNotEnoughOnceABindAddressIsSet() throws IOException {
        server.close();
        address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        listen(Settings.empty().with("dfs.namenode.rpc-bind-host", "0.0.0.0"));

        assertThat(refusal(client(Login.byName("ada")), "whoAmI").code()).isEqualTo(ErrorCode.ACCESS_DENIED);
        assertThat(call(client(token(secret, TokenKind.JOB, Claims.NEVER_EXPIRES)), "whoAmI", ""))
                .isEqualTo("grace");
    }

    @Test
    void aForeignOrExpiredTokenIsRefused() {
        ClusterSecret other = ClusterSecret.of(ClusterSecret.randomKey());

        assertThat(refusal(client(token(other, TokenKind.JOB, Claims.NEVER_EXPIRES)), "whoAmI"))
                .hasMessageContaining("not issued by this cluster");
        assertThat(refusal(client(token(secret, TokenKind.JOB, 1)), "whoAmI")).hasMessageContaining("expired");
    }

    @Test
    void aTokenOpensOnlyTheProtocolsOfItsKind() {
        assertThat(refusal(client(token(secret, TokenKind.BLOCK, Claims.NEVER_EXPIRES)), "whoAmI")
                        .code())
                .isEqualTo(ErrorCode.ACCESS_DENIED);
    }

    @Test
    void aFailureKeepsItsCodeAndTheConnectionGoesOn() throws IOException {
        RpcClient client = client(Login.byName("ada"));

        assertThat(refusal(client, "fail").code()).isEqualTo(ErrorCode.NOT_ENOUGH_SPACE);
        assertThat(refusal(client, "levitate").code()).isEqualTo(ErrorCode.NO_SUCH_METHOD);
        assertThat(call(client, "echo", "x".repeat(3_000_000))).hasSize(3_000_000);
    }

    @Test
    void aParkedCallHoldsUpNoOther() throws IOException {
        RpcClient client = client(Login.byName("ada"));
        CompletableFuture<String> parked = Futures.supply(NEW_THREAD, () -> call(client, "park", ""));
        await().until(() -> parkedCallers.size() == 1);

        assertThat(call(client, "echo", "meanwhile")).isEqualTo("meanwhile");
        release.complete(text("at last"));
        assertThat(Futures.await(parked)).isEqualTo("at last");
    }

    @Test
    void closingTheClientEndsACallInProgress() {
        RpcClient client = client(Login.byName("ada"));
        CompletableFuture<ClusterException> parked = Futures.supply(NEW_THREAD, () -> refusal(client, "park"));
        await().until(() -> parkedCallers.size() == 1);

        client.close();

        assertThat(parked.join().code()).isEqualTo(ErrorCode.UNREACHABLE);
    }

    @Test
    void aCallIsRetriedAcrossARestart() throws IOException {
        RpcClient client = client(Login.byName("ada"));
        call(client, "echo", "hello");
        server.close();
        release.complete(text("back"));

        CompletableFuture<String> retried = Futures.supply(NEW_THREAD, () -> call(client, "park", ""));
        await().ignoreExceptions().untilAsserted(() -> listen(Settings.empty()));

        assertThat(Futures.await(retried)).isEqualTo("back");
        assertThat(parkedCallers.get(0).callId().number()).isEqualTo(1);
    }

    @Test
    void aDaemonThatNeverAnsweredFailsTheCallAtOnce() throws IOException {
        server.close();

        assertThat(refusal(client(Login.byName("ada")), "echo"))
                .hasMessageContaining("Cannot reach the test server at");
    }

    @Test
    void callsSentRightBehindTheContextAreAllAnswered() throws IOException {
        int calls = 500;
        try (Socket socket = new Socket(address.getAddress(), address.getPort())) {
            ByteBuffer burst = ByteBuffer.allocate(100_000).put("hrpc\t\0\0".getBytes(US_ASCII));
            burst.put(Frame.encode(
                    header(Ipc.CONTEXT_CALL_ID),
                    ConnectionContextProto.newBuilder()
                            .setUser(ConnectionContextProto.User.newBuilder().setEffective("ada"))
                            .build()));
            for (int id = 0; id < calls; id++) {
                burst.put(Frame.encode(header(id), text("echo"), text("x")));
            }
            socket.getOutputStream().write(burst.array(), 0, burst.position());

            DataInputStream replies = new DataInputStream(socket.getInputStream());
            for (int id = 0; id < calls; id++) {
                assertThat(Frame.readFrom(replies, 1000)
                                .read(ReplyHeaderProto.parser())
                                .getCallId())
                        .isEqualTo(id);
            }
        }
    }

    @Test
    void aStrangerCannotAnnounceALargeFrame() throws IOException {
        try (Socket socket = new Socket(address.getAddress(), address.getPort())) {
            socket.getOutputStream()
                    .write(ByteBuffer.allocate(11)
                            .put("hrpc\t\0\0".getBytes(US_ASCII))
                            .putInt(1 << 20)
                            .array());

            ReplyHeaderProto reply = Frame.readFrom(new DataInputStream(socket.getInputStream()), 1000)
                    .read(ReplyHeaderProto.parser());

            assertThat(reply.getMessage()).contains("over the limit of 65536");
        }
    }

    @Test
    void aPortInUseNamesItsSetting() {
        assertThat(catchThrowableOfType(ClusterException.class, () -> listen(Settings.empty())))
                .hasMessageContaining("set test.address to another address");
    }

    private void listen(Settings settings) throws IOException {
        RpcService service = RpcService.forUsers("test", TokenKind.JOB)
                .on("echo", MethodProto.parser(), (caller, request) -> request)
                .on("whoAmI", MethodProto.parser(), (caller, request) -> text(caller.user()))
                .onBlocking("fail", MethodProto.parser(), NEW_THREAD, (caller, request) -> {
                    throw new ClusterException(ErrorCode.NOT_ENOUGH_SPACE, "Full.");
                })
                .onAsync("park", MethodProto.parser(), (caller, request) -> {
                    parkedCallers.add(caller);
                    return release;
                });
        CallerCheck check = CallerCheck.from(settings, secret, Clock.system());
        ListenAddress where = new ListenAddress("test.address", address);
        address = switch (transport) {
            case NETTY -> server.add(new Network("test", 1)).serve(where, check, List.of(service));
            case THREADS ->
                server.add(ThreadedRpcServer.start(where, check, List.of(service)))
                        .address();
        };
    }

    private RpcClient client(Login login) {
        return clients.add(new RpcClient(
                RpcEndpoint.of("test server", address, "test").withPatience(Duration.ofMinutes(1)), login));
    }

    private static Login token(ClusterSecret issuer, TokenKind kind, long expiryMillis) {
        return Login.withToken(issuer.issue(new Claims(kind, "grace", new byte[0], expiryMillis), ""));
    }

    private static String call(RpcClient client, String method, String argument) throws IOException {
        return client.call(method, text(argument), MethodProto.parser()).getName();
    }

    private static ClusterException refusal(RpcClient client, String method) {
        return catchThrowableOfType(ClusterException.class, () -> call(client, method, ""));
    }

    private static MethodProto text(String text) {
        return MethodProto.newBuilder()
                .setName(text)
                .setProtocol("test")
                .setVersion(1)
                .build();
    }

    private static CallHeaderProto header(int callId) {
        return CallHeaderProto.newBuilder()
                .setKind(Ipc.PROTOBUF_KIND)
                .setCallId(callId)
                .setClientId(ByteString.EMPTY)
                .build();
    }
}
