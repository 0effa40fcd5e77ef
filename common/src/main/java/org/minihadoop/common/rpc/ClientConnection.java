package org.minihadoop.common.rpc;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Proxy;
import java.net.Socket;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.wire.CallHeaderProto;
import org.minihadoop.common.wire.ConnectionContextProto;
import org.minihadoop.common.wire.MethodProto;
import org.minihadoop.common.wire.ReplyHeaderProto;
import org.minihadoop.common.wire.ReplyHeaderProto.Status;
import org.minihadoop.common.wire.SaslStepProto;

/**
 * One socket that carries one call at a time, and connects at its first. A {@link ClusterException} is the server's
 * word; any other {@code IOException} means that the connection broke.
 */
final class ClientConnection implements AutoCloseable {
    private static final int CONNECT_TIMEOUT_MILLIS = 20_000;

    private final RpcEndpoint endpoint;
    private final Login login;
    private final ByteString clientId;
    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private @Nullable DataInputStream in;
    private boolean inStep;

    ClientConnection(RpcEndpoint endpoint, Login login, ByteString clientId) {
        this.endpoint = endpoint;
        this.login = login;
        this.clientId = clientId;
    }

    /** Whether the last exchange ended cleanly, so that another call can follow it. */
    boolean isReusable() {
        return inStep;
    }

    <R extends MessageLite> R call(RpcClient.Call<R> call, int retryCount) throws IOException {
        DataInputStream replies = in == null ? connect() : in;
        MethodProto method = MethodProto.newBuilder()
                .setName(call.method())
                .setProtocol(endpoint.protocol())
                .setVersion(1)
                .build();
        send(Frame.encode(header(call.id(), retryCount), method, call.argument()));
        return receive(replies, call.id(), call.resultParser());
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            // Nothing is waiting to be sent, so nothing is lost.
        }
    }

    private DataInputStream connect() throws IOException {
        socket.setTcpNoDelay(true);
        socket.connect(endpoint.address(), Math.min(CONNECT_TIMEOUT_MILLIS, timeoutMillis()));
        socket.setSoTimeout(timeoutMillis());
        DataInputStream replies = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        send(ByteBuffer.allocate(Ipc.PREAMBLE_BYTES)
                .putInt(Ipc.MAGIC)
                .put(Ipc.VERSION)
                .put((byte) 0)
                .put(login instanceof Login.WithToken ? Ipc.SASL : Ipc.NO_AUTHENTICATION)
                .array());
        ConnectionContextProto.Builder context =
                ConnectionContextProto.newBuilder().setProtocol(endpoint.protocol());
        if (!provesToken(replies)) {
            String user = login instanceof Login.ByName named ? named.user() : Identity.operatingSystemUser();
            context.setUser(ConnectionContextProto.User.newBuilder().setEffective(user));
        }
        send(Frame.encode(header(Ipc.CONTEXT_CALL_ID, -1), context.build()));
        in = replies;
        return replies;
    }

    private boolean provesToken(DataInputStream replies) throws IOException {
        return login instanceof Login.WithToken holder
                && SaslInitiator.authenticate(holder.token(), step -> {
                    send(Frame.encode(header(Ipc.SASL_CALL_ID, -1), step));
                    return receive(replies, Ipc.SASL_CALL_ID, SaslStepProto.parser());
                });
    }

    private void send(byte[] bytes) throws IOException {
        inStep = false;
        socket.getOutputStream().write(bytes);
    }

    private <R extends MessageLite> R receive(DataInputStream replies, int callId, Parser<R> parser)
            throws IOException {
        Frame frame = Frame.readFrom(replies, Ipc.MAX_FRAME_BYTES);
        ReplyHeaderProto header = frame.read(ReplyHeaderProto.parser());
        inStep = callId >= 0 && header.getCallId() == callId && header.getStatus() != Status.CONNECTION_FAILED;
        if (header.getStatus() != Status.SUCCESS) {
            throw Reply.decodeFailure(header);
        }
        if (header.getCallId() != callId) {
            throw new ClusterException(
                    ErrorCode.MALFORMED_REQUEST, "Got the reply to another call from " + endpoint + ".");
        }
        return frame.read(parser);
    }

    private CallHeaderProto header(int callId, int retryCount) {
        return CallHeaderProto.newBuilder()
                .setKind(Ipc.PROTOBUF_KIND)
                .setOperation(0)
                .setCallId(callId)
                .setClientId(clientId)
                .setRetryCount(retryCount)
                .build();
    }

    private int timeoutMillis() {
        return (int) Math.min(endpoint.timeout().toMillis(), Integer.MAX_VALUE);
    }
}
