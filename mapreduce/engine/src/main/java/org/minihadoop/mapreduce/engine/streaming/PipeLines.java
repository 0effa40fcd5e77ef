package org.minihadoop.mapreduce.engine.streaming;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;

/** The lines that a program prints, as soon as each is whole. Like a file's, they end in LF, CRLF or CR. */
final class PipeLines {
    private static final int PIPE_BYTES = 64 * 1024;

    private final InputStream in;
    private final int longestLine;
    private final Bytes line = new Bytes();
    private byte[] buffer = new byte[2 * PIPE_BYTES];
    private int position;
    private int limit;
    private boolean followsCarriageReturn;
    private boolean isCut;

    /** A longer line than {@code longestLine} comes in pieces. */
    PipeLines(InputStream in, int longestLine) {
        this.in = in;
        this.longestLine = longestLine;
    }

    /** Null after the last. A line is valid until the next is read. */
    @Nullable
    Bytes next() throws IOException {
        if (followsCarriageReturn && (position < limit || fill()) && buffer[position] == '\n') {
            position++;
        }
        int length = 0;
        do {
            length = findBreak(position + length) - position;
            isCut = length > longestLine;
        } while (position + length == limit && !isCut && fill());
        if (position == limit) {
            return null;
        }
        line.set(buffer, position, length);
        position += length;
        followsCarriageReturn = position < limit && buffer[position++] == '\r';
        return line;
    }

    /** Whether the last line was over the limit. */
    boolean wasTooLong() {
        return isCut;
    }

    private int findBreak(int from) {
        int at = from;
        while (at < limit && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        return at;
    }

    private boolean fill() throws IOException {
        if (buffer.length - limit < PIPE_BYTES) {
            limit -= position;
            int capacity = limit + PIPE_BYTES > buffer.length ? limit + limit / 2 + PIPE_BYTES : buffer.length;
            byte[] target = capacity > buffer.length ? new byte[capacity] : buffer;
            System.arraycopy(buffer, position, target, 0, limit);
            buffer = target;
            position = 0;
        }
        int count = in.read(buffer, limit, PIPE_BYTES);
        limit += Math.max(0, count);
        return count >= 0;
    }
}
