package org.minihadoop.common.rpc;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Security;
import java.util.Base64;
import java.util.Map;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.CallbackHandler;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import javax.security.sasl.AuthorizeCallback;
import javax.security.sasl.RealmCallback;
import javax.security.sasl.SaslClient;
import javax.security.sasl.SaslClientFactory;
import javax.security.sasl.SaslServer;
import javax.security.sasl.SaslServerFactory;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Token;

/** The JDK's DIGEST-MD5 as Hadoop uses it: a token's identifier and password, in Base64, are user name and password. */
final class DigestMd5 {
    static final String METHOD = "TOKEN";
    static final String MECHANISM = "DIGEST-MD5";
    static final String SERVER_ID = "default";

    private DigestMd5() {}

    static SaslClient client(Token token, String protocol, String serverId) throws IOException {
        CallbackHandler answers = callbacks -> {
            for (Callback callback : callbacks) {
                if (callback instanceof NameCallback name) {
                    name.setName(encode(token.identifier()));
                } else if (callback instanceof PasswordCallback password) {
                    password.setPassword(encode(token.password()).toCharArray());
                } else if (callback instanceof RealmCallback realm) {
                    realm.setText(realm.getDefaultText());
                }
            }
        };
        return factory(SaslClientFactory.class)
                .createSaslClient(new String[] {MECHANISM}, null, protocol, serverId, Map.of(), answers);
    }

    static SaslServer server(ClusterSecret secret) throws IOException {
        CallbackHandler answers = callbacks -> {
            String user = "";
            for (Callback callback : callbacks) {
                if (callback instanceof NameCallback name) {
                    user = name.getDefaultName();
                } else if (callback instanceof PasswordCallback password) {
                    password.setPassword(
                            encode(secret.passwordFor(decode(user))).toCharArray());
                } else if (callback instanceof AuthorizeCallback authorize) {
                    authorize.setAuthorized(authorize.getAuthenticationID().equals(authorize.getAuthorizationID()));
                }
            }
        };
        return factory(SaslServerFactory.class).createSaslServer(MECHANISM, "", SERVER_ID, Map.of(), answers);
    }

    static byte[] decode(String user) {
        return Base64.getDecoder().decode(user);
    }

    private static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    /** Asking the one provider by name spares loading all the others, as {@code Sasl.createSaslClient} would. */
    private static <F> F factory(Class<F> type) {
        try {
            return type.cast(Security.getProvider("SunSASL")
                    .getService(type.getSimpleName(), MECHANISM)
                    .newInstance(null));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This JDK has no " + MECHANISM, e);
        }
    }
}
