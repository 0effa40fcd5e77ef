package org.minihadoop.dfs.web;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.OptionalLong;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.http.Response;

/** The shapes of WebHDFS's answers. */
final class Replies {
    static final int OK = 200;
    static final int CREATED = 201;
    static final int TEMPORARY_REDIRECT = 307;
    static final Map<String, String> JSON_TYPE = Map.of("Content-Type", "application/json");

    private Replies() {}

    /** An object with one field, as every answer is. */
    static Response json(String name, Object value) {
        return json(OK, name, value);
    }

    static Response yesOrNo(boolean value) {
        return json("boolean", value);
    }

    static Response done() {
        return empty(OK, Map.of());
    }

    static Response empty(int status, Map<String, String> headers) {
        return new Response(status, headers, OptionalLong.of(0), out -> {});
    }

    static Response failure(ClusterException failure) {
        int status = switch (failure.code()) {
            case FILE_NOT_FOUND -> 404;
            case INVALID_ARGUMENT, ILLEGAL_ARGUMENT, INVALID_PATH, UNSUPPORTED -> 400;
            case INTERNAL -> 500;
            default -> 403;
        };
        String className = failure.code().exceptionName();
        String simpleName = className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
        return json(
                status,
                "RemoteException",
                Map.of("exception", simpleName, "javaClassName", className, "message", failure.getMessage()));
    }

    private static Response json(int status, String name, Object value) {
        try {
            byte[] bytes = JSON.std.asBytes(Map.of(name, value));
            return new Response(status, JSON_TYPE, OptionalLong.of(bytes.length), out -> out.write(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
