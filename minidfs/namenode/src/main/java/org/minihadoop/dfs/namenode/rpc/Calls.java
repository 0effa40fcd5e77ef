package org.minihadoop.dfs.namenode.rpc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.service.Requesters;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedStatus;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.wire.BooleanReplyProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.NumberReplyProto;
import org.minihadoop.dfs.wire.StatusReplyProto;

/** Registers handlers that are given a {@link Requester}, and has what they all need. */
public final class Calls {
    static final NothingProto NOTHING = NothingProto.getDefaultInstance();

    @FunctionalInterface
    public interface Handler<Q, R> {
        R handle(Requester requester, Q request) throws IOException;
    }

    private final RpcService service;
    private final Requesters requesters;

    public Calls(RpcService service, Requesters requesters) {
        this.service = service;
        this.requesters = requesters;
    }

    /** For a call that is answered at once. */
    <Q extends MessageLite> Calls now(String method, Parser<Q> parser, Handler<Q, MessageLite> handler) {
        return later(method, parser, (requester, request) -> completedFuture(handler.handle(requester, request)));
    }

    /** For a call whose reply has no fields. */
    <Q extends MessageLite> Calls done(String method, Parser<Q> parser, Handler<Q, CompletableFuture<?>> handler) {
        return later(
                method,
                parser,
                (requester, request) -> handler.handle(requester, request).thenApply(any -> NOTHING));
    }

    <Q extends MessageLite> Calls yesOrNo(
            String method, Parser<Q> parser, Handler<Q, CompletableFuture<Boolean>> handler) {
        return later(
                method,
                parser,
                (requester, request) -> handler.handle(requester, request)
                        .thenApply(value ->
                                BooleanReplyProto.newBuilder().setValue(value).build()));
    }

    public <Q extends MessageLite> Calls later(
            String method, Parser<Q> parser, Handler<Q, CompletableFuture<MessageLite>> handler) {
        service.onAsync(
                method,
                parser,
                (caller, request) -> requesters
                        .of(caller.principal(), caller.address(), caller.callId())
                        .thenCompose(requester -> {
                            try {
                                return handler.handle(requester, request);
                            } catch (IOException e) {
                                return CompletableFuture.failedFuture(e);
                            }
                        }));
        return this;
    }

    static FsPath path(String text) throws ClusterException {
        try {
            return FsPath.parse(text);
        } catch (BadInputException e) {
            throw new ClusterException(ErrorCode.INVALID_PATH, e.getMessage(), e);
        }
    }

    static MessageLite number(long value) {
        return NumberReplyProto.newBuilder().setValue(value).build();
    }

    static MessageLite status(Optional<LocatedStatus> status) {
        StatusReplyProto.Builder reply = StatusReplyProto.newBuilder();
        status.ifPresent(found -> reply.setStatus(StatusProtos.toProto(found)));
        return reply.build();
    }

    static ClusterException unsupported(String what) {
        return new ClusterException(ErrorCode.UNSUPPORTED, "MiniHadoop does not support " + what + ".");
    }
}
