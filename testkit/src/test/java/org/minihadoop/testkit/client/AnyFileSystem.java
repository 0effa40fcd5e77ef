package org.minihadoop.testkit.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.client.Samples.MEBIBYTE;
import static org.minihadoop.testkit.client.Samples.SMALL_BLOCKS;
import static org.minihadoop.testkit.client.Samples.assertFails;
import static org.minihadoop.testkit.client.Samples.assertHolds;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Glob;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** What a user of {@link FileSystem} may count on, whichever one it is. */
abstract class AnyFileSystem {
    FileSystem files;
    FsPath folder;
    FsPath file;

    void useFolder(FileSystem fileSystem, FsPath emptyFolder) throws IOException {
        files = fileSystem;
        folder = emptyFolder;
        file = folder.child("a file 100% ü");
        files.mkdirs(folder);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 511, 512, 513, 1008 * 512, 1008 * 512 + 1, MEBIBYTE, 2 * MEBIBYTE + 7})
    void aFileOfAnyLengthReadsBack(int length) throws IOException {
        assertHolds(files, file, Samples.write(files, file, length, SMALL_BLOCKS));
        assertThat(files.status(file).length()).isEqualTo(length);
    }

    @Test
    void seeksAndPositionalReadsAgreeWithTheContent() throws IOException {
        byte[] content = Samples.write(files, file, 3 * MEBIBYTE + 100, SMALL_BLOCKS);
        Random random = new Random(7);
        try (FileInput in = files.open(file)) {
            for (int round = 0; round < 100; round++) {
                int near = Math.floorMod(in.position() + random.nextInt(-2000, 2000), content.length);
                int from = random.nextBoolean() ? near : random.nextInt(content.length);
                int to = Math.min(content.length, from + random.nextInt(1 << random.nextInt(21)));
                ByteBuffer range = ByteBuffer.allocate(to - from);
                in.seek(from);
                in.readFully(from, range);

                ByteBuffer expected = ByteBuffer.wrap(content, from, to - from);
                assertThat(range.flip()).isEqualTo(expected);
                assertThat(ByteBuffer.wrap(in.readNBytes(to - from))).isEqualTo(expected);
            }
        }
    }

    @Test
    void nothingCanBeReadPastTheEndOrAfterClosing() throws IOException {
        files.write(file, new byte[10]);
        FileInput in = files.open(file);

        assertThat(in.skip(100)).isEqualTo(10);
        assertThat(in.read()).isEqualTo(-1);
        assertThatThrownBy(() -> in.seek(11)).isInstanceOf(EOFException.class);
        assertThatThrownBy(() -> in.seek(-1)).isInstanceOf(EOFException.class);
        assertThatThrownBy(() -> in.readFully(5, ByteBuffer.allocate(6))).isInstanceOf(EOFException.class);
        in.close();
        assertThatThrownBy(in::read).isInstanceOf(IOException.class);
    }

    @Test
    void channelsCopyAFileInEitherDirection() throws IOException {
        byte[] content = Samples.write(files, file, 2 * MEBIBYTE + 5, SMALL_BLOCKS);
        try (FileInput in = files.open(file);
                FileOutput out = files.create(folder.child("pulled"), SMALL_BLOCKS)) {
            assertThat(out.transferFrom(in)).isEqualTo(content.length);
        }
        try (FileInput in = files.open(file);
                FileOutput out = files.create(folder.child("pushed"))) {
            assertThat(in.transferTo((WritableByteChannel) out)).isEqualTo(content.length);
        }

        assertHolds(files, folder.child("pulled"), content);
        assertHolds(files, folder.child("pushed"), content);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aReaderSeesEveryFlushThroughAnyMixOfWritesAndAppends(long seed) throws IOException {
        Random random = new Random(seed);
        byte[] content = Samples.bytes(16 * MEBIBYTE);
        FileOutput out = files.create(file, SMALL_BLOCKS);
        for (int step = 0, length = 0; step < 30; step++) {
            int count = random.nextInt(8) == 0
                    ? MEBIBYTE - length % MEBIBYTE
                    : random.nextInt(1 << (3 * random.nextInt(7)));
            out.write(content, length, count);
            length += count;
            switch (random.nextInt(3)) {
                case 0 -> out.hflush();
                case 1 -> out.hsync();
                default -> {
                    out.close();
                    out = files.append(file);
                }
            }
            assertThat(out.position()).isEqualTo(length);
            assertHolds(files, file, content, length);
        }
        out.close();
    }

    @Test
    void aClosedStreamTakesNoMore() throws IOException {
        FileOutput out = files.create(file);
        out.close();
        out.close();

        assertThatThrownBy(() -> out.write(1)).isInstanceOf(IOException.class);
    }

    @Test
    void mistakesHaveTheSameCodesEverywhere() throws IOException {
        FsPath missing = folder.child("missing");
        files.write(file, new byte[1]);

        assertThat(files.find(missing)).isEmpty();
        assertThat(files.find(file.child("below"))).isEmpty();
        assertThat(files.delete(missing)).isFalse();
        assertFails(ErrorCode.FILE_NOT_FOUND, () -> files.open(missing));
        assertFails(ErrorCode.FILE_NOT_FOUND, () -> files.open(folder));
        assertFails(ErrorCode.FILE_NOT_FOUND, () -> files.list(missing));
        assertFails(ErrorCode.FILE_NOT_FOUND, () -> files.append(missing));
        assertFails(ErrorCode.FILE_NOT_FOUND, () -> files.rename(missing, folder.child("other")));
        assertFails(
                ErrorCode.FILE_NOT_FOUND,
                () -> files.create(missing.child("x"), CreateOptions.NEW.inExistingDirectory()));
        assertFails(ErrorCode.FILE_EXISTS, () -> files.create(file));
        assertFails(ErrorCode.FILE_EXISTS, () -> files.create(folder, CreateOptions.OVERWRITE));
        assertFails(ErrorCode.FILE_EXISTS, () -> files.mkdirs(file));
        assertFails(ErrorCode.PARENT_NOT_DIRECTORY, () -> files.mkdirs(file.child("below")));
        assertFails(ErrorCode.DIRECTORY_NOT_EMPTY, () -> files.delete(folder));
    }

    @Test
    void onlyReplaceTakesThePlaceOfAnotherFile() throws IOException {
        FsPath other = folder.child("other");
        byte[] content = Samples.write(files, file, 5, CreateOptions.NEW);
        files.write(other, new byte[1]);

        assertFails(ErrorCode.FILE_EXISTS, () -> files.rename(file, other));
        files.replace(file, other);

        assertThat(files.list(folder)).extracting(FileStatus::path).containsExactly(other);
        assertHolds(files, other, content);
    }

    @Test
    void aTreeIsSummedGlobbedAndDeleted() throws IOException {
        for (String path : List.of("a/1.txt", "a/2.log", "b/1.txt")) {
            files.write(folder.resolve(path), new byte[10]);
        }

        ContentSummary summary = files.contentSummary(folder);
        assertThat(List.of(summary.length(), summary.fileCount(), summary.directoryCount()))
                .containsExactly(30L, 3L, 3L);
        assertThat(files.glob(Glob.escape(folder.toString()) + "/*/?.txt"))
                .extracting(FileStatus::path)
                .containsExactly(folder.resolve("a/1.txt"), folder.resolve("b/1.txt"));
        assertThat(files.deleteTree(folder)).isTrue();
        assertThat(files.exists(folder)).isFalse();
    }

    @Test
    void modeAndTimesCanBeSet() throws IOException {
        files.create(file, CreateOptions.NEW.withMode(new Mode(0622))).close();
        assertThat(files.status(file).mode()).hasToString("rw-------");

        files.setMode(file, new Mode(0640));
        files.setTimes(file, 5000, -1);

        assertThat(files.status(file).mode()).hasToString("rw-r-----");
        assertThat(files.status(file).modifiedMillis()).isEqualTo(5000);
    }
}
