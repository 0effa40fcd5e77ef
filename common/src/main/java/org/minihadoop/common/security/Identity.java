package org.minihadoop.common.security;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Who a client is: a name, and the tokens that it holds. */
public record Identity(String user, Credentials credentials) {
    public static final String USER_VARIABLE = "HADOOP_USER_NAME";
    public static final String TOKEN_FILE_VARIABLE = "HADOOP_TOKEN_FILE_LOCATION";

    public static Identity of(String user) {
        return new Identity(user, Credentials.EMPTY);
    }

    /** The identity of this process, from the same environment variables that Hadoop's clients read. */
    public static Identity current() throws IOException {
        return from(System.getenv());
    }

    public static Identity from(Map<String, String> environment) throws IOException {
        String user = environment.getOrDefault(USER_VARIABLE, "");
        Credentials credentials = Credentials.EMPTY;
        for (String file : environment.getOrDefault(TOKEN_FILE_VARIABLE, "").split(",", -1)) {
            if (!file.isBlank()) {
                credentials = credentials.with(readTokenFile(Path.of(file.strip())));
            }
        }
        return new Identity(user.isEmpty() ? operatingSystemUser() : user, credentials);
    }

    /** The user that this process runs as. In a daemon, that is the cluster's owner. */
    public static String operatingSystemUser() {
        return System.getProperty("user.name");
    }

    /** Logs in with the token of this kind for this address if there is one, and by name otherwise. */
    public Login loginTo(InetSocketAddress address, TokenKind kind) {
        Optional<Token> token = credentials.token(kind, address);
        return token.isPresent() ? Login.withToken(token.get()) : Login.byName(user);
    }

    private static Credentials readTokenFile(Path file) throws IOException {
        try {
            return Credentials.decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    TOKEN_FILE_VARIABLE + " names " + file + ", which is unusable ("
                            + ClusterException.from(e).getMessage() + "). Correct or unset it.",
                    e);
        }
    }
}
