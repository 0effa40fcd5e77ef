package org.minihadoop.common.security;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.wire.CredentialsProto;
import org.minihadoop.common.writable.Writables;

/** Tokens and secret keys by alias, in the file format that Hadoop's clients and containers read. Immutable. */
public record Credentials(Map<String, Token> tokens, Map<String, byte[]> secrets) {
    public static final Credentials EMPTY = new Credentials(Map.of(), Map.of());

    private static final byte[] MAGIC = {'H', 'D', 'T', 'S'};
    private static final int WRITABLE_FORMAT = 0;
    private static final int PROTOBUF_FORMAT = 1;

    public Credentials {
        tokens = Collections.unmodifiableMap(new LinkedHashMap<>(tokens));
        secrets = Collections.unmodifiableMap(new LinkedHashMap<>(secrets));
    }

    /** No bytes mean no credentials. Bytes after the end are ignored, as some applications pad their buffer. */
    public static Credentials decode(byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            return EMPTY;
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        try {
            int format = Arrays.equals(in.readNBytes(MAGIC.length), MAGIC) ? in.read() : -1;
            return switch (format) {
                case WRITABLE_FORMAT -> readWritable(in, bytes.length);
                case PROTOBUF_FORMAT -> readProtobuf(in);
                default -> throw new IOException("they do not start with HDTS and a known format");
            };
        } catch (IOException e) {
            String cause = e instanceof EOFException ? "they are cut short" : e.getMessage();
            throw new ClusterException(ErrorCode.INVALID_TOKEN, "The credentials cannot be read: " + cause + ".", e);
        }
    }

    public byte[] encode() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.write(MAGIC);
            out.write(WRITABLE_FORMAT);
            Writables.writeNumber(out, tokens.size());
            for (Map.Entry<String, Token> token : tokens.entrySet()) {
                Writables.writeText(out, token.getKey());
                token.getValue().writeTo(out);
            }
            Writables.writeNumber(out, secrets.size());
            for (Map.Entry<String, byte[]> secret : secrets.entrySet()) {
                Writables.writeText(out, secret.getKey());
                Writables.writeBytes(out, secret.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public Credentials withToken(String alias, Token token) {
        return with(new Credentials(Map.of(alias, token), Map.of()));
    }

    public Credentials withSecret(String alias, byte[] secret) {
        return with(new Credentials(Map.of(), Map.of(alias, secret)));
    }

    /** Both sets; where an alias is in both, the other's wins. */
    public Credentials with(Credentials other) {
        Map<String, Token> allTokens = new LinkedHashMap<>(tokens);
        Map<String, byte[]> allSecrets = new LinkedHashMap<>(secrets);
        allTokens.putAll(other.tokens);
        allSecrets.putAll(other.secrets);
        return new Credentials(allTokens, allSecrets);
    }

    public Optional<byte[]> secret(String alias) {
        return Optional.ofNullable(secrets.get(alias));
    }

    /** The first token of a kind, whatever service it names. */
    public Optional<Token> token(TokenKind kind) {
        for (Token token : tokens.values()) {
            if (token.is(kind)) {
                return Optional.of(token);
            }
        }
        return Optional.empty();
    }

    /** The token of a kind that is meant for this address. */
    public Optional<Token> token(TokenKind kind, InetSocketAddress address) {
        for (Token token : tokens.values()) {
            List<String> services = List.of(token.service().split(",", -1));
            if (token.is(kind)
                    && (services.contains(Addresses.formatNumeric(address))
                            || services.contains(Addresses.format(address)))) {
                return Optional.of(token);
            }
        }
        return Optional.empty();
    }

    private static Credentials readWritable(DataInputStream in, int limit) throws IOException {
        Map<String, Token> tokens = new LinkedHashMap<>();
        for (int left = Writables.readLength(in, limit); left > 0; left--) {
            tokens.put(Writables.readText(in, limit), Token.readFrom(in));
        }
        Map<String, byte[]> secrets = new LinkedHashMap<>();
        for (int left = Writables.readLength(in, limit); left > 0; left--) {
            secrets.put(Writables.readText(in, limit), Writables.readBytes(in, limit));
        }
        return new Credentials(tokens, secrets);
    }

    private static Credentials readProtobuf(DataInputStream in) throws IOException {
        CredentialsProto proto = CredentialsProto.parseDelimitedFrom(in);
        if (proto == null) {
            throw new EOFException();
        }
        Map<String, Token> tokens = new LinkedHashMap<>();
        proto.getTokensList().forEach(entry -> tokens.put(entry.getAlias(), Token.fromProto(entry.getToken())));
        Map<String, byte[]> secrets = new LinkedHashMap<>();
        proto.getSecretsList()
                .forEach(
                        entry -> secrets.put(entry.getAlias(), entry.getSecret().toByteArray()));
        return new Credentials(tokens, secrets);
    }
}
