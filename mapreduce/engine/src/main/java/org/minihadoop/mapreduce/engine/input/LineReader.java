package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.record.Octets;

/**
 * Reads lines that end in LF, CRLF or CR. A line belongs to the part that holds the byte before it, so every part but
 * the first skips to its first line break, and every part reads the line that begins just at its end.
 */
public final class LineReader implements RecordReader<Text> {
    private final ReadBuffer buffer;
    private final Text line = new Text();
    /** The file's first line is the first part's, even if its byte order mark is longer than that part. */
    private boolean isFirstLine;

    public LineReader(PartStream in) throws IOException {
        buffer = new ReadBuffer(in);
        if (buffer.isAtStartOfFile()) {
            buffer.skipByteOrderMark();
            buffer.array[buffer.limit] = '\n';
            isFirstLine = true;
        } else {
            buffer.array[0] = '\n';
            passBreak(readUpToBreak(0, false));
        }
    }

    @Override
    public @Nullable Text next() throws IOException {
        if (buffer.offsetOf(buffer.position) > buffer.end() && !isFirstLine) {
            return null;
        }
        isFirstLine = false;
        int end = findBreak(buffer.array, buffer.position);
        if (end >= buffer.limit - 1) {
            end = readUpToBreak(end, true);
            if (buffer.position == buffer.limit) {
                return null;
            }
        }
        line.set(buffer.array, buffer.position, end - buffer.position);
        passBreak(end);
        return line;
    }

    @Override
    public long offset() {
        return buffer.offsetOf(line.offset());
    }

    /** Reads until the line's break and the byte after it are in, or the file ends. Returns where the line ends. */
    private int readUpToBreak(int scannedTo, boolean keepsLine) throws IOException {
        int end = scannedTo;
        for (boolean hasMore = true; hasMore && end >= buffer.limit - 1; ) {
            if (!keepsLine) {
                if (buffer.offsetOf(end) > buffer.end()) {
                    break;
                }
                buffer.position = end;
            }
            int scanned = end - buffer.position;
            hasMore = buffer.fill(0);
            buffer.array[buffer.limit] = '\n';
            end = findBreak(buffer.array, buffer.position + scanned);
        }
        return end;
    }

    private void passBreak(int at) {
        boolean isPair = buffer.array[at] == '\r' && buffer.array[at + 1] == '\n';
        buffer.position = Math.min(buffer.limit, at + (isPair ? 2 : 1));
    }

    /** The line feed at the buffer's limit ends the search. */
    private static int findBreak(byte[] array, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long bytes = Octets.getLong(array, at);
            long feeds = bytes ^ ('\n' * Octets.EACH_BYTE);
            long returns = bytes ^ ('\r' * Octets.EACH_BYTE);
            long found = (((feeds - Octets.EACH_BYTE) & ~feeds) | ((returns - Octets.EACH_BYTE) & ~returns))
                    & Octets.HIGH_BITS;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
    }
}
