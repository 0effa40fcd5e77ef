package org.minihadoop.dfs.local;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.protocol.FsPath;

/** A local file being read. It does not buffer, and reading it in order also works on a pipe. */
final class LocalInput extends FileInput {
    private static final int COPY_BYTES = 256 << 10;

    private final FsPath path;
    private final FileChannel file;
    private final long length;
    private long position;

    LocalInput(FsPath path, FileChannel file) throws IOException {
        this.path = path;
        this.file = file;
        length = file.size();
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public void seek(long newPosition) throws IOException {
        requireWithin(path, newPosition, 0);
        file.position(newPosition);
        position = newPosition;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        int count = file.read(into);
        position += Math.max(count, 0);
        return count;
    }

    @Override
    public void readFully(long from, ByteBuffer into) throws IOException {
        requireWithin(path, from, into.remaining());
        for (int start = into.position(); into.hasRemaining(); ) {
            if (file.read(into, from + into.position() - start) < 0) {
                throw new EOFException(path + " was cut short while it was being read.");
            }
        }
    }

    @Override
    public long transferTo(WritableByteChannel target) throws IOException {
        long start = position;
        // Only the heap is cheap enough for a buffer that a small file would use once.
        ByteBuffer buffer = length > COPY_BYTES ? ByteBuffer.allocateDirect(COPY_BYTES) : ByteBuffer.allocate(8192);
        while (read(buffer.clear()) >= 0) {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                target.write(buffer);
            }
        }
        return position - start;
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
