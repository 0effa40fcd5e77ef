package org.minihadoop.common.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/**
 * An answer. Its body is written after its head has gone, so a failure there can only break the connection.
 *
 * @param length of the body in bytes, if it is known beforehand
 */
public record Response(int status, Map<String, String> headers, OptionalLong length, Body body) {
    private static final int OK = 200;
    private static final Map<String, String> BINARY = Map.of("Content-Type", "application/octet-stream");

    @FunctionalInterface
    public interface Body {
        void writeTo(ResponseStream out) throws IOException;
    }

    public static Response text(int status, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Response(status, BINARY, OptionalLong.of(bytes.length), out -> out.write(bytes)).asText();
    }

    public static Response stream(Body body) {
        return new Response(OK, BINARY, OptionalLong.empty(), body);
    }

    public static Response stream(long length, Body body) {
        return new Response(OK, BINARY, OptionalLong.of(length), body);
    }

    static Response refusal(ClusterException refusal) {
        return text(statusOf(refusal.code()), refusal.getMessage() + "\n");
    }

    public Response asText() {
        return withHeaders(Map.of("Content-Type", "text/plain; charset=utf-8"));
    }

    public Response withHeaders(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(headers);
        all.putAll(more);
        return new Response(status, all, length, body);
    }

    /** Closes what the body is read from, once it has been sent or has failed. */
    public Response thenClose(Closeable source) {
        return new Response(status, headers, length, out -> {
            try (source) {
                body.writeTo(out);
            }
        });
    }

    private static int statusOf(ErrorCode code) {
        return switch (code) {
            case INVALID_ARGUMENT, ILLEGAL_ARGUMENT, MALFORMED_REQUEST, UNSUPPORTED -> 400;
            case INVALID_TOKEN -> 401;
            case ACCESS_DENIED -> 403;
            case FILE_NOT_FOUND, APPLICATION_NOT_FOUND, CONTAINER_NOT_FOUND -> 404;
            case NO_SUCH_METHOD -> 405;
            default -> 500;
        };
    }
}
