package org.minihadoop.yarn.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.BearerToken;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Container;

/** Reads logs from NodeManagers. */
public final class NodeLogs {
    private static final int CONNECT_TIMEOUT_MILLIS = 5_000;
    private static final int READ_TIMEOUT_MILLIS = 30_000;

    private final Identity identity;

    public NodeLogs(Identity identity) {
        this.identity = identity;
    }

    /** What a node has of an application's logs; empty if it has none, or has moved them to the DFS. */
    public Optional<LogBundle.Reader> ofApplication(String nodeHttpAddress, ApplicationId application)
            throws IOException {
        return open(nodeHttpAddress, LogPlaces.APPLICATION_ROUTE + application, READ_TIMEOUT_MILLIS);
    }

    /** Copies a started container's output and errors as they are written, and returns when it has ended. */
    public void follow(Container container, OutputStream output, OutputStream errors) throws IOException {
        try (LogBundle.Reader pieces = open(container.nodeHttpAddress(), LogPlaces.OUTPUT_ROUTE + container.id(), 0)
                .orElseThrow(() -> new ClusterException(
                        ErrorCode.UNSUPPORTED,
                        "The node " + container.node() + " cannot stream output: it is not MiniHadoop's."))) {
            for (Optional<LogBundle.Header> piece = pieces.next(); piece.isPresent(); piece = pieces.next()) {
                pieces.copy(
                        piece.get().length(), piece.get().fileName().equals(LogPlaces.ERROR_FILE) ? errors : output);
            }
        }
    }

    private Optional<LogBundle.Reader> open(String address, String path, int readTimeoutMillis) throws IOException {
        HttpURLConnection connection = (HttpURLConnection)
                URI.create("http://" + address + path).toURL().openConnection(Proxy.NO_PROXY);
        connection.setConnectTimeout(CONNECT_TIMEOUT_MILLIS);
        connection.setReadTimeout(readTimeoutMillis);
        connection.setInstanceFollowRedirects(false);
        Optional<Token> token = identity.credentials().token(TokenKind.YARN_USER);
        if (token.isPresent()) {
            connection.setRequestProperty(BearerToken.HEADER, BearerToken.encode(token.get()));
        }
        int status = connection.getResponseCode();
        if (status == HttpURLConnection.HTTP_OK) {
            return Optional.of(new LogBundle.Reader(connection.getInputStream()));
        }
        try (InputStream reason =
                Objects.requireNonNullElse(connection.getErrorStream(), InputStream.nullInputStream())) {
            if (status == HttpURLConnection.HTTP_NOT_FOUND) {
                return Optional.empty();
            }
            throw new ClusterException(
                    ErrorCode.FAILED,
                    "The NodeManager at " + address + " answered " + status + ". "
                            + new String(reason.readNBytes(1024), UTF_8).strip());
        }
    }
}
