package org.minihadoop.common.http;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.security.TokenKind;

/**
 * What answers one method on one path, and who may ask.
 *
 * @param path matches itself, or everything under it if it ends with a slash
 * @param tokenKind that of the tokens which it admits; empty if the handler checks its callers itself
 */
public record Route(
        String method,
        String path,
        Optional<TokenKind> tokenKind,
        Handler handler,
        Function<ClusterException, Response> refusal) {
    /** It refuses by throwing a {@link ClusterException} or a {@link BadInputException}. */
    @FunctionalInterface
    public interface Handler {
        Response handle(Request request) throws IOException;
    }

    /** A route for holders of a token of this kind, and for the daemon's own OS user without one. */
    public static Route forUsers(String method, String path, TokenKind tokenKind, Handler handler) {
        return new Route(method, path, Optional.of(tokenKind), handler, Response::refusal);
    }

    /** A route that anyone can reach, so its handler must have a check of its own. */
    public static Route selfChecked(String method, String path, Handler handler) {
        return new Route(method, path, Optional.empty(), handler, Response::refusal);
    }

    /** For an interface whose errors have a format of their own; they are plain text otherwise. */
    public Route refusingWith(Function<ClusterException, Response> format) {
        return new Route(method, path, tokenKind, handler, format);
    }

    boolean covers(String requestPath) {
        return path.endsWith("/") ? requestPath.startsWith(path) : requestPath.equals(path);
    }
}
