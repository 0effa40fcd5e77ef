package org.minihadoop.common.security;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Base64;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** A token in a request's header: its Writable form in URL-safe base64, as Hadoop prints tokens. */
public final class BearerToken {
    public static final String HEADER = "Authorization";

    private static final String SCHEME = "Bearer ";

    private BearerToken() {}

    public static String encode(Token token) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        token.writeTo(new DataOutputStream(bytes));
        return SCHEME + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    public static Token decode(String header) throws ClusterException {
        try {
            byte[] bytes =
                    Base64.getUrlDecoder().decode(header.startsWith(SCHEME) ? header.substring(SCHEME.length()) : "");
            return Token.readFrom(new DataInputStream(new ByteArrayInputStream(bytes)));
        } catch (IOException | IllegalArgumentException e) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    "The Authorization header must be 'Bearer' and a token of this cluster.",
                    e);
        }
    }
}
