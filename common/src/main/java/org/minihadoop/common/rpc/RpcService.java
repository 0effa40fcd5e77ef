package org.minihadoop.common.rpc;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Principal;
import org.minihadoop.common.security.TokenKind;

/**
 * One protocol's methods, and who may call them. Handlers run on the server's network thread and must not wait there:
 * they return a future, or are registered with {@link #onBlocking}.
 */
public final class RpcService {
    @FunctionalInterface
    public interface Handler<Q> {
        MessageLite handle(Caller caller, Q request) throws IOException;
    }

    @FunctionalInterface
    public interface AsyncHandler<Q> {
        CompletableFuture<? extends MessageLite> handle(Caller caller, Q request) throws IOException;
    }

    record Method<Q extends MessageLite>(Parser<Q> parser, AsyncHandler<Q> handler) {
        CompletableFuture<? extends MessageLite> invoke(Caller caller, Frame argument) throws IOException {
            return handler.handle(caller, argument.read(parser));
        }
    }

    private final String protocol;
    private final boolean admitsLocalOwner;
    private final Set<TokenKind> tokenKinds;
    private final Map<String, Method<?>> methods = new HashMap<>();

    private RpcService(String protocol, boolean admitsLocalOwner, TokenKind... tokenKinds) {
        this.protocol = protocol;
        this.admitsLocalOwner = admitsLocalOwner;
        this.tokenKinds = Set.of(tokenKinds);
    }

    /** A protocol for holders of these tokens, and for the daemon's own OS user without one. */
    public static RpcService forUsers(String protocol, TokenKind... tokenKinds) {
        return new RpcService(protocol, true, tokenKinds);
    }

    /** A protocol for holders of these tokens alone. */
    public static RpcService forTokens(String protocol, TokenKind... tokenKinds) {
        return new RpcService(protocol, false, tokenKinds);
    }

    public <Q extends MessageLite> RpcService on(String method, Parser<Q> parser, Handler<Q> handler) {
        return onAsync(
                method,
                parser,
                (caller, request) -> CompletableFuture.completedFuture(handler.handle(caller, request)));
    }

    public <Q extends MessageLite> RpcService onAsync(String method, Parser<Q> parser, AsyncHandler<Q> handler) {
        if (methods.put(method, new Method<>(parser, handler)) != null) {
            throw new IllegalStateException(method + " has two handlers");
        }
        return this;
    }

    public <Q extends MessageLite> RpcService onBlocking(
            String method, Parser<Q> parser, Executor executor, Handler<Q> handler) {
        return onAsync(
                method, parser, (caller, request) -> Futures.supply(executor, () -> handler.handle(caller, request)));
    }

    String protocol() {
        return protocol;
    }

    Method<?> methodFor(Principal principal, String name) throws ClusterException {
        boolean admitted = principal.token().isPresent()
                ? tokenKinds.contains(principal.token().get().kind())
                : admitsLocalOwner;
        if (!admitted) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    "The caller '" + principal.user() + "' needs a token of kind "
                            + tokenKinds.stream()
                                    .map(TokenKind::wireName)
                                    .sorted()
                                    .toList() + " to call " + name + ".");
        }
        Method<?> method = methods.get(name);
        if (method == null) {
            throw new ClusterException(
                    ErrorCode.NO_SUCH_METHOD, "MiniHadoop does not support the call " + name + " of " + protocol + ".");
        }
        return method;
    }
}
