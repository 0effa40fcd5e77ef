package org.minihadoop.common.rpc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.protobuf.MessageLite;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Principal;
import org.minihadoop.common.wire.CallHeaderProto;
import org.minihadoop.common.wire.ConnectionContextProto;
import org.minihadoop.common.wire.MethodProto;
import org.minihadoop.common.wire.SaslStepProto;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The server's side of one connection: frames in, replies out, and no socket. Until {@link #isAuthenticated}, the
 * transport must wait for each reply before it hands over the next frame.
 */
public final class RpcSession {
    /** How long a transport lets a connection stay without saying who it is. */
    public static final Duration HANDSHAKE_TIMEOUT = Duration.ofSeconds(30);

    private static final int MAX_HANDSHAKE_FRAME_BYTES = 64 * 1024;

    private final RpcPort port;
    private final InetSocketAddress local;
    private final InetSocketAddress remote;
    private @Nullable SaslResponder sasl;
    private volatile @Nullable Principal principal;

    RpcSession(RpcPort port, InetSocketAddress local, InetSocketAddress remote) {
        this.port = port;
        this.local = local;
        this.remote = remote;
    }

    public boolean isAuthenticated() {
        return principal != null;
    }

    /** A stranger can make us hold only a little. */
    public int frameLimit() {
        return isAuthenticated() ? Ipc.MAX_FRAME_BYTES : MAX_HANDSHAKE_FRAME_BYTES;
    }

    public void receivePreamble(byte[] bytes) throws ClusterException {
        ByteBuffer preamble = ByteBuffer.wrap(bytes);
        if (preamble.getInt() != Ipc.MAGIC || preamble.get() != Ipc.VERSION) {
            throw malformed("This port speaks Hadoop RPC version 9, as Hadoop 2 and 3 do. It is not a web address.");
        }
        if (bytes[Ipc.PREAMBLE_BYTES - 1] == Ipc.SASL) {
            sasl = new SaslResponder(port.callerCheck());
        }
    }

    /** The future never fails: a failure is a reply too. */
    public CompletableFuture<Reply> receive(Frame frame) {
        try {
            CallHeaderProto header = frame.read(CallHeaderProto.parser());
            Principal known = principal;
            if (header.getCallId() == Ipc.PING_CALL_ID) {
                return completedFuture(Reply.NONE);
            }
            return known == null ? handshake(header, frame) : call(known, header, frame);
        } catch (IOException | RuntimeException e) {
            return completedFuture(Reply.refusal(classify(e)));
        }
    }

    private CompletableFuture<Reply> handshake(CallHeaderProto header, Frame frame) throws IOException {
        if (header.getCallId() == Ipc.SASL_CALL_ID && sasl != null) {
            SaslStepProto answer = sasl.answer(frame.read(SaslStepProto.parser()));
            return completedFuture(answer == null ? Reply.NONE : Reply.success(header, answer));
        }
        if (header.getCallId() != Ipc.CONTEXT_CALL_ID) {
            throw malformed("A call came before the connection context.");
        }
        String name = frame.read(ConnectionContextProto.parser()).getUser().getEffective();
        Principal tokenHolder = sasl == null ? null : sasl.tokenHolder();
        if (tokenHolder != null) {
            return completedFuture(admit(tokenHolder));
        }
        if (name.isEmpty()) {
            throw malformed("The connection context names no user.");
        }
        return Futures.supply(
                        port.blockingExecutor(), () -> admit(port.callerCheck().admitByName(name, local, remote)))
                .exceptionally(failure -> Reply.refusal(classify(failure)));
    }

    private Reply admit(Principal checked) {
        principal = checked;
        return Reply.NONE;
    }

    private CompletableFuture<Reply> call(Principal caller, CallHeaderProto header, Frame frame) throws IOException {
        if (header.getCallId() < 0 || header.getKind() != Ipc.PROTOBUF_KIND) {
            throw malformed("Only protobuf calls may follow the connection context.");
        }
        if (caller.token().isPresent()) {
            caller.token().get().requireUnexpired(port.callerCheck().clock().millis());
        }
        return invoke(caller, header, frame)
                .handle((result, failure) ->
                        failure == null ? Reply.success(header, result) : Reply.failure(header, classify(failure)));
    }

    private CompletableFuture<? extends MessageLite> invoke(Principal who, CallHeaderProto header, Frame frame) {
        try {
            MethodProto method = frame.read(MethodProto.parser());
            Caller caller = new Caller(who, remote.getAddress(), callIdOf(header), header.getRetryCount() > 0);
            return port.service(method.getProtocol())
                    .methodFor(who, method.getName())
                    .invoke(caller, frame);
        } catch (IOException | RuntimeException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private static CallId callIdOf(CallHeaderProto header) {
        if (header.getClientId().size() != Ipc.CLIENT_ID_BYTES) {
            return CallId.NONE;
        }
        ByteBuffer client = header.getClientId().asReadOnlyByteBuffer();
        return new CallId(client.getLong(), client.getLong(), header.getCallId());
    }

    private ClusterException classify(Throwable failure) {
        ClusterException classified = ClusterException.from(failure);
        if (classified.is(ErrorCode.INTERNAL)) {
            Logger log = LoggerFactory.getLogger(RpcSession.class);
            log.error("A call from {} hit a bug", remote, failure);
        }
        return classified;
    }

    private static ClusterException malformed(String message) {
        return new ClusterException(ErrorCode.MALFORMED_REQUEST, message);
    }
}
