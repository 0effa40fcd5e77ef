package org.minihadoop.common.security;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.VersionFile;

/** The key that signs every token. A token's password is the HMAC of its identifier, so no daemon stores tokens. */
public final class ClusterSecret {
    public static final String FILE_KEY = "minihadoop.secret.file";

    private static final byte FORMAT_VERSION = 1;
    private static final int KEY_BYTES = 32;
    private static final String ALGORITHM = "HmacSHA256";

    private final byte[] key;
    private volatile @Nullable Mac prototype;

    private ClusterSecret(byte[] key) {
        this.key = key;
    }

    /** A secret that lives elsewhere than the cluster's file, such as a job's own. */
    public static ClusterSecret of(byte[] key) {
        return new ClusterSecret(key.clone());
    }

    public static byte[] randomKey() {
        byte[] key = new byte[KEY_BYTES];
        new SecureRandom().nextBytes(key);
        return key;
    }

    /** Makes the secret unless there is one. Of two processes that race, both end up with the same. */
    public static void createIfAbsent(Settings settings, Storage storage) throws IOException {
        Path file = file(settings);
        if (Files.exists(file)) {
            return;
        }
        storage.createDirectories(FileTrees.parentOf(file));
        Path temporary = file.resolveSibling(
                file.getFileName() + "." + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE));
        storage.write(
                temporary,
                ByteBuffer.allocate(1 + KEY_BYTES)
                        .put(FORMAT_VERSION)
                        .put(randomKey())
                        .array());
        try {
            storage.link(temporary, file);
        } catch (FileAlreadyExistsException e) {
            // The other process won, and its secret is as good.
        }
        storage.delete(temporary);
        storage.syncDirectory(FileTrees.parentOf(file));
    }

    public static ClusterSecret load(Settings settings) throws IOException {
        Path file = file(settings);
        try {
            Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
            if (mode.contains(PosixFilePermission.GROUP_READ) || mode.contains(PosixFilePermission.OTHERS_READ)) {
                throw unusable(file, "can be read by other users. Run 'chmod 600' on it.");
            }
            byte[] contents = Files.readAllBytes(file);
            if (contents.length != 1 + KEY_BYTES) {
                throw unusable(file, "is damaged. Copy it again from the NameNode's machine.");
            }
            VersionFile.requireKnown(file, Byte.toUnsignedInt(contents[0]), FORMAT_VERSION);
            return new ClusterSecret(Arrays.copyOfRange(contents, 1, contents.length));
        } catch (NoSuchFileException e) {
            throw unusable(
                    file, "does not exist. Run 'hdfs namenode -format', or copy it from the NameNode's machine.");
        }
    }

    public Token issue(Claims claims, String service) {
        byte[] identifier = claims.encode();
        return new Token(identifier, passwordFor(identifier), claims.kind().wireName(), service);
    }

    /** What a token says, if this secret signed it, it is of the expected kind and it has not expired. */
    public Claims verify(Token token, TokenKind expected, long nowMillis) throws ClusterException {
        if (!MessageDigest.isEqual(token.password(), passwordFor(token.identifier()))) {
            throw Claims.foreign();
        }
        Claims claims = Claims.decode(token.identifier());
        if (claims.kind() != expected) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN,
                    "A " + claims.kind().wireName() + " was given where a " + expected.wireName() + " is needed.");
        }
        claims.requireUnexpired(nowMillis);
        return claims;
    }

    /** How a daemon identifies itself to another. */
    public Login daemonLogin() {
        String owner = Identity.operatingSystemUser();
        return Login.withToken(issue(new Claims(TokenKind.DAEMON, owner, new byte[0], Claims.NEVER_EXPIRES), ""));
    }

    public byte[] passwordFor(byte[] identifier) {
        try {
            Mac keyed = prototype;
            if (keyed == null) {
                keyed = Mac.getInstance(ALGORITHM);
                keyed.init(new SecretKeySpec(key, ALGORITHM));
                prototype = keyed;
            }
            return ((Mac) keyed.clone()).doFinal(identifier);
        } catch (GeneralSecurityException | CloneNotSupportedException e) {
            throw new IllegalStateException("Every JDK has a cloneable " + ALGORITHM, e);
        }
    }

    private static Path file(Settings settings) {
        return settings.path(FILE_KEY, "${hadoop.tmp.dir}/secret");
    }

    private static ClusterException unusable(Path file, String why) {
        return new ClusterException(ErrorCode.BAD_STORAGE, "The cluster secret " + file + " " + why);
    }
}
