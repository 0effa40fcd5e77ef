package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.ContentSummary;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.minihadoop.acceptance.bench.StockClientRow.Workload;

/** What the stock client asks of the DataNodes. Every file has three replicas, and repeats one random mebibyte. */
final class BlockWorkloads {
    private static final byte[] PATTERN = randomMebibyte();
    private static final int SMALL_BYTES = 4096;
    private static final int LARGE_BYTES = 256 * PATTERN.length;
    private static final int RECORD_BYTES = 300;

    private BlockWorkloads() {}

    static final class Create implements Workload {
        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            write(files, new Path(folder, "small-" + number), SMALL_BYTES);
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) throws IOException {
            ContentSummary all = files.getContentSummary(folder);
            return all.getLength() == count * SMALL_BYTES
                    && holdsPattern(files, new Path(folder, "small-" + (count - 1)), SMALL_BYTES);
        }
    }

    /** Each write replaces the one before, so the cost of deleting it is counted too, as far as that is done by then. */
    static final class Write implements Workload {
        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            write(files, fileIn(folder), LARGE_BYTES);
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) throws IOException {
            return holdsPattern(files, fileIn(folder), LARGE_BYTES);
        }
    }

    static final class Read implements Workload {
        private final byte[] buffer = new byte[PATTERN.length];

        @Override
        public void prepare(FileSystem files, Path folder) throws IOException {
            write(files, fileIn(folder), LARGE_BYTES);
        }

        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            try (FSDataInputStream in = files.open(fileIn(folder))) {
                for (int offset = 0; offset < LARGE_BYTES; offset += buffer.length) {
                    in.readFully(buffer);
                }
            }
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) throws IOException {
            return holdsPattern(files, fileIn(folder), LARGE_BYTES);
        }
    }

    static final class PositionalRead implements Workload {
        private @Nullable FSDataInputStream in;
        private volatile boolean sawWrong;

        @Override
        public void prepare(FileSystem files, Path folder) throws IOException {
            write(files, fileIn(folder), LARGE_BYTES);
            in = files.open(fileIn(folder));
        }

        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            int offset = ThreadLocalRandom.current().nextInt(LARGE_BYTES / SMALL_BYTES) * SMALL_BYTES;
            byte[] read = new byte[SMALL_BYTES];
            Objects.requireNonNull(in).readFully(offset, read);
            int from = offset % PATTERN.length;
            if (!Arrays.equals(read, 0, SMALL_BYTES, PATTERN, from, from + SMALL_BYTES)) {
                sawWrong = true;
            }
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) throws IOException {
            Objects.requireNonNull(in).close();
            return !sawWrong;
        }
    }

    static final class Sync implements Workload {
        private @Nullable FSDataOutputStream out;

        @Override
        public void prepare(FileSystem files, Path folder) throws IOException {
            out = files.create(fileIn(folder));
        }

        @Override
        public void perform(FileSystem files, Path folder, long number) throws IOException {
            FSDataOutputStream log = Objects.requireNonNull(out);
            log.write(PATTERN, 0, RECORD_BYTES);
            log.hsync();
        }

        @Override
        public boolean isRight(FileSystem files, Path folder, long count) throws IOException {
            Objects.requireNonNull(out).close();
            return files.getFileStatus(fileIn(folder)).getLen() == count * RECORD_BYTES;
        }
    }

    private static Path fileIn(Path folder) {
        return new Path(folder, "file");
    }

    private static void write(FileSystem files, Path file, int bytes) throws IOException {
        try (FSDataOutputStream out = files.create(file)) {
            for (int offset = 0; offset < bytes; offset += PATTERN.length) {
                out.write(PATTERN, 0, Math.min(PATTERN.length, bytes - offset));
            }
        }
    }

    private static boolean holdsPattern(FileSystem files, Path file, int bytes) throws IOException {
        try (FSDataInputStream in = files.open(file)) {
            for (int offset = 0; offset < bytes; offset += PATTERN.length) {
                int count = Math.min(PATTERN.length, bytes - offset);
                if (!Arrays.equals(in.readNBytes(count), Arrays.copyOf(PATTERN, count))) {
                    return false;
                }
            }
            return in.read() < 0;
        }
    }

    private static byte[] randomMebibyte() {
        byte[] bytes = new byte[1024 * 1024];
        new Random(1).nextBytes(bytes);
        return bytes;
    }
}
