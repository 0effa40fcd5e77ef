package org.minihadoop.common.http;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Principal;

/** One request. Its path and parameters have been decoded exactly once. */
public final class Request {
    private final HttpRequest head;
    private final String path;
    private final Map<String, List<String>> parameters;
    private final InetSocketAddress localAddress;
    private final InputStream body;
    private @Nullable Principal caller;

    Request(HttpRequest head, InetSocketAddress localAddress, InputStream body) {
        this.head = head;
        this.localAddress = localAddress;
        this.body = body;
        try {
            QueryStringDecoder target =
                    QueryStringDecoder.builder().semicolonIsNormalChar(true).build(head.uri());
            this.path = target.path();
            this.parameters = target.parameters();
        } catch (IllegalArgumentException e) {
            throw new BadInputException("The address has a malformed % escape. Write a literal % as %25.");
        }
    }

    public String method() {
        return head.method().name();
    }

    /** The path and query as they were sent. */
    public String target() {
        return head.uri();
    }

    public String path() {
        return path;
    }

    public Map<String, List<String>> parameters() {
        return parameters;
    }

    public Optional<String> parameter(String name) {
        return parameters.getOrDefault(name, List.of()).stream().findFirst();
    }

    public String requiredParameter(String name) {
        return parameter(name)
                .orElseThrow(() -> new BadInputException("The request needs the parameter '" + name + "'."));
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(head.headers().get(name));
    }

    public InetSocketAddress localAddress() {
        return localAddress;
    }

    /** It fails, rather than end, if the client goes away before the last byte. */
    public InputStream body() {
        return body;
    }

    /** Who asks, on a route made with {@link Route#forUsers}. */
    public Principal caller() {
        return requireNonNull(caller, "This route checks its callers itself");
    }

    void admit(Principal principal) {
        caller = principal;
    }
}
