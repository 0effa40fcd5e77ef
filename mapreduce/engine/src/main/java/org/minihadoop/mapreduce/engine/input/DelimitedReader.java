package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.Text;

/**
 * Reads records that end in a delimiter. Where delimiters overlap, as two line feeds do in a run of three, which ones
 * count depends on where reading began. So parts meet only at an anchor: a delimiter that no earlier one overlaps, and
 * that lies far enough into the later part for it to see so.
 */
public final class DelimitedReader implements RecordReader<Text> {
    private final ReadBuffer buffer;
    private final Bytes delimiter;
    private final int overlap;
    private final Bytes window = new Bytes();
    private final Text record = new Text();
    private boolean isDone;

    public DelimitedReader(PartStream in, Bytes delimiter) throws IOException {
        this.buffer = new ReadBuffer(in);
        this.delimiter = delimiter;
        this.overlap = delimiter.length() - 1;
        if (buffer.isAtStartOfFile()) {
            buffer.skipByteOrderMark();
        } else {
            skipToAnchor(in.start());
        }
    }

    @Override
    public @Nullable Text next() throws IOException {
        if (isDone) {
            return null;
        }
        int at = findDelimiter(true);
        if (at < 0) {
            isDone = true;
            record.set(buffer.array, buffer.position, buffer.limit - buffer.position);
            return record.isEmpty() ? null : record;
        }
        record.set(buffer.array, buffer.position, at - buffer.position);
        isDone = isAnchorOfPartAt(buffer.end(), at);
        buffer.position = at + delimiter.length();
        return record;
    }

    @Override
    public long offset() {
        return buffer.offsetOf(record.offset());
    }

    private void skipToAnchor(long start) throws IOException {
        for (int at = findDelimiter(false); at >= 0; at = findDelimiter(false)) {
            if (isAnchorOfPartAt(start, at)) {
                isDone = isAnchorOfPartAt(buffer.end(), at);
                buffer.position = at + delimiter.length();
                return;
            }
            buffer.position = at + 1;
        }
        isDone = true;
    }

    private boolean isAnchorOfPartAt(long partStart, int at) {
        if (buffer.offsetOf(at) - overlap < partStart) {
            return false;
        }
        window.set(buffer.array, at - overlap, overlap + delimiter.length());
        return window.indexOf(delimiter, 0) == overlap;
    }

    /** Where the next delimiter begins. -1 at the end of the file, or on skipping past the end of the part. */
    private int findDelimiter(boolean keepsRecord) throws IOException {
        for (int scanned = 0; ; ) {
            window.set(buffer.array, buffer.position, buffer.limit - buffer.position);
            int found = window.indexOf(delimiter, scanned);
            if (found >= 0) {
                return buffer.position + found;
            }
            scanned = Math.max(0, window.length() - overlap);
            if (!keepsRecord) {
                buffer.position += scanned;
                scanned = 0;
            }
            boolean isPastPart = !keepsRecord && buffer.offsetOf(buffer.position) - overlap > buffer.end();
            if (isPastPart || !buffer.fill(overlap)) {
                return -1;
            }
        }
    }
}
