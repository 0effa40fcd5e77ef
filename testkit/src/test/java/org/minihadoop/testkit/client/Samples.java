package org.minihadoop.testkit.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FsPath;

/** Content for the client's tests. */
final class Samples {
    static final int MEBIBYTE = 1 << 20;
    static final CreateOptions SMALL_BLOCKS = CreateOptions.NEW.withBlockSize(MEBIBYTE);

    private Samples() {}

    static byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static byte[] write(FileSystem files, FsPath path, int length, CreateOptions options) throws IOException {
        byte[] content = bytes(length);
        try (FileOutput out = files.create(path, options)) {
            out.write(content);
        }
        return content;
    }

    /** Says where the file differs, without printing megabytes. */
    static void assertHolds(FileSystem files, FsPath path, byte[] content, int length) throws IOException {
        byte[] found = files.readAllBytes(path);
        assertThat(Arrays.mismatch(found, 0, found.length, content, 0, length))
                .as("first difference in %s, which has %d of %d bytes", path, found.length, length)
                .isEqualTo(-1);
    }

    static void assertHolds(FileSystem files, FsPath path, byte[] content) throws IOException {
        assertHolds(files, path, content, content.length);
    }

    static void assertFails(ErrorCode code, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        ClusterException.class,
                        failure -> assertThat(failure.code())
                                .as(failure.getMessage())
                                .isEqualTo(code));
    }
}
