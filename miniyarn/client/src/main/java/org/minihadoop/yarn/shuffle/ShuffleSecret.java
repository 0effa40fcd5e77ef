package org.minihadoop.yarn.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Token;

/** One job's key, with which a reducer and the service each prove to the other that they belong to the job. */
public final class ShuffleSecret {
    private static final String ALGORITHM = "HmacSHA1";
    private static final String TOKEN_KIND = "mapreduce.job";

    private final byte[] key;

    public ShuffleSecret(byte[] key) {
        if (key.length == 0) {
            throw new BadInputException("The secret for " + ShuffleProtocol.SERVICE_NAME + " is empty.");
        }
        this.key = key.clone();
    }

    public static ShuffleSecret fromServiceData(byte[] serviceData) throws ClusterException {
        try {
            return new ShuffleSecret(Token.readFrom(new DataInputStream(new ByteArrayInputStream(serviceData)))
                    .password());
        } catch (IOException | BadInputException e) {
            throw new ClusterException(
                    ErrorCode.INVALID_AUXILIARY_SERVICE,
                    "The data for " + ShuffleProtocol.SERVICE_NAME
                            + " must be a token whose password is the job's secret.",
                    e);
        }
    }

    /** What a launch context carries for the service, in every container that may write map output. */
    public byte[] toServiceData() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Token(new byte[0], key, TOKEN_KIND, "").writeTo(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    /** The request's proof. {@code target} is its path and query, exactly as sent. */
    public String urlHash(int port, String target) {
        return sign(port + target);
    }

    /** The reply's proof. */
    public String replyHash(String urlHash) {
        return sign(urlHash);
    }

    private String sign(String text) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return Base64.getEncoder().encodeToString(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
        }
    }
}
