package org.minihadoop.common.security;

import com.google.protobuf.ByteString;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.wire.TokenProto;
import org.minihadoop.common.writable.Writables;

/**
 * A token as its holder sees it: opaque, and perhaps issued by an Apache cluster.
 *
 * @param service the {@code ip:port} for which it is meant, or several with commas between
 */
public record Token(byte[] identifier, byte[] password, String kind, String service) {
    /** What travels where a message requires a token and the cluster uses none. */
    public static final Token EMPTY = new Token(new byte[0], new byte[0], "", "");

    private static final int MAX_FIELD_BYTES = 64 * 1024;

    public static Token fromProto(TokenProto proto) {
        return new Token(
                proto.getIdentifier().toByteArray(),
                proto.getPassword().toByteArray(),
                proto.getKind(),
                proto.getService());
    }

    /** Reads Hadoop's Writable form. */
    public static Token readFrom(DataInput in) throws IOException {
        return new Token(
                Writables.readBytes(in, MAX_FIELD_BYTES),
                Writables.readBytes(in, MAX_FIELD_BYTES),
                Writables.readText(in, MAX_FIELD_BYTES),
                Writables.readText(in, MAX_FIELD_BYTES));
    }

    public boolean is(TokenKind other) {
        return kind.equals(other.wireName());
    }

    public Token withService(String newService) {
        return new Token(identifier, password, kind, newService);
    }

    public TokenProto toProto() {
        return TokenProto.newBuilder()
                .setIdentifier(ByteString.copyFrom(identifier))
                .setPassword(ByteString.copyFrom(password))
                .setKind(kind)
                .setService(service)
                .build();
    }

    public void writeTo(DataOutput out) throws IOException {
        Writables.writeBytes(out, identifier);
        Writables.writeBytes(out, password);
        Writables.writeText(out, kind);
        Writables.writeText(out, service);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Token token
                && Arrays.equals(identifier, token.identifier)
                && MessageDigest.isEqual(password, token.password)
                && kind.equals(token.kind)
                && service.equals(token.service);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(identifier);
    }

    /** Safe for a log: it shows no secret. */
    @Override
    public String toString() {
        return kind + " for " + service;
    }
}
