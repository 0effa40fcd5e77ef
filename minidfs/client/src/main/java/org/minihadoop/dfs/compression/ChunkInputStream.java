package org.minihadoop.dfs.compression;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stream whose bytes are decoded a chunk at a time. */
abstract class ChunkInputStream extends InputStream {
    private ByteBuffer chunk = ByteBuffer.allocate(0);

    /** Null at the end, however often it is asked. */
    abstract @Nullable ByteBuffer nextChunk() throws IOException;

    @Override
    public final int read() throws IOException {
        return hasBytes() ? chunk.get() & 0xff : -1;
    }

    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!hasBytes()) {
            return -1;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }

    private boolean hasBytes() throws IOException {
        while (!chunk.hasRemaining()) {
            ByteBuffer next = nextChunk();
            if (next == null) {
                return false;
            }
            chunk = next;
        }
        return true;
    }
}
