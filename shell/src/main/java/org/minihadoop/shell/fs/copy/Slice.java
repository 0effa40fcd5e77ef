package org.minihadoop.shell.fs.copy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;

/** Up to so many bytes of a channel, counted on the progress bar as they are read. It does not own the channel. */
final class Slice implements ReadableByteChannel {
    private final ReadableByteChannel source;
    private final ProgressBar progress;
    private long remaining;

    Slice(ReadableByteChannel source, long mostBytes, ProgressBar progress) {
        this.source = source;
        this.progress = progress;
        remaining = mostBytes;
    }

    static Slice all(ReadableByteChannel source, ProgressBar progress) {
        return new Slice(source, Long.MAX_VALUE, progress);
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        if (remaining == 0) {
            return -1;
        }
        int limit = into.limit();
        int count = source.read(into.limit(into.position() + (int) Math.min(into.remaining(), remaining)));
        into.limit(limit);
        if (count > 0) {
            remaining -= count;
            progress.advance(count);
        }
        return count;
    }

    @Override
    public boolean isOpen() {
        return source.isOpen();
    }

    @Override
    public void close() {}
}
