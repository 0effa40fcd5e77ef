package org.minihadoop.yarn.logs;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.writable.Writables;
import org.minihadoop.yarn.protocol.ContainerId;

/** A sequence of containers' log files, or of pieces of them: a version, then each header and its bytes, then an end. */
public final class LogBundle {
    private static final int MAGIC = 0x4d484c47; // "MHLG"
    private static final int FORMAT_VERSION = 1;
    private static final int LONGEST_NAME_BYTES = 1024;
    private static final int BUFFER_BYTES = 64 * 1024;

    private LogBundle() {}

    /** What the next {@code length} bytes belong to. */
    public record Header(ContainerId container, String fileName, long modifiedMillis, long length) {}

    /** Writes a bundle to a stream that it does not close. */
    public static final class Writer {
        private final DataOutputStream out;
        private final byte[] buffer = new byte[BUFFER_BYTES];

        public Writer(OutputStream target) throws IOException {
            this.out = new DataOutputStream(target);
            out.writeInt(MAGIC);
            out.writeByte(FORMAT_VERSION);
        }

        /** A log that its program has cut short meanwhile is filled up with line ends. */
        public void add(Header header, InputStream contents) throws IOException {
            out.writeBoolean(true);
            Writables.writeText(out, header.container().toString());
            Writables.writeText(out, header.fileName());
            out.writeLong(header.modifiedMillis());
            out.writeLong(header.length());
            for (long left = header.length(); left > 0; left -= BUFFER_BYTES) {
                int count = (int) Math.min(left, BUFFER_BYTES);
                Arrays.fill(buffer, contents.readNBytes(buffer, 0, count), count, (byte) '\n');
                out.write(buffer, 0, count);
            }
        }

        public void finish() throws IOException {
            out.writeBoolean(false);
        }
    }

    /** Reads a bundle. Closing it closes the stream. */
    public static final class Reader implements Closeable {
        private final DataInputStream in;
        private final byte[] buffer = new byte[BUFFER_BYTES];
        private boolean sawStart;
        private long unread;

        public Reader(InputStream source) {
            this.in = new DataInputStream(new BufferedInputStream(source));
        }

        /** Skips what is left of the file before. Empty at the end. */
        public Optional<Header> next() throws IOException {
            if (!sawStart && (in.readInt() != MAGIC || in.readUnsignedByte() > FORMAT_VERSION)) {
                throw new ClusterException(
                        ErrorCode.BAD_STORAGE,
                        "These logs were written by another program, or by a newer release. Read them with that one.");
            }
            sawStart = true;
            skip(unread);
            if (!in.readBoolean()) {
                return Optional.empty();
            }
            Header header = new Header(
                    ContainerId.parse(Writables.readText(in, LONGEST_NAME_BYTES)),
                    Writables.readText(in, LONGEST_NAME_BYTES),
                    in.readLong(),
                    in.readLong());
            unread = header.length();
            return Optional.of(header);
        }

        /** Passes over this many bytes of the current file, or as many as it has left. */
        public void skip(long bytes) throws IOException {
            long count = Math.min(bytes, unread);
            in.skipNBytes(count);
            unread -= count;
        }

        /** Copies this many bytes of the current file, or as many as it has left. */
        public void copy(long bytes, OutputStream out) throws IOException {
            for (long left = Math.min(bytes, unread); left > 0; left -= BUFFER_BYTES) {
                int count = (int) Math.min(left, BUFFER_BYTES);
                in.readFully(buffer, 0, count);
                unread -= count;
                out.write(buffer, 0, count);
            }
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
