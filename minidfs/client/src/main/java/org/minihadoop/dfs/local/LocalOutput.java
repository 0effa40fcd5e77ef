package org.minihadoop.dfs.local;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;

/** A local file being written. Small writes are gathered, and large ones go straight to the file. */
final class LocalOutput extends FileOutput {
    private static final int BUFFER_BYTES = 32 << 10;

    private final FileChannel file;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    private long position;

    LocalOutput(FileChannel file, long position) {
        this.file = file;
        this.position = position;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        int count = bytes.remaining();
        if (count > buffer.remaining() || !isOpen()) {
            hflush();
        }
        if (count > buffer.remaining()) {
            writeFully(bytes);
        } else {
            buffer.put(bytes);
        }
        position += count;
        return count;
    }

    @Override
    public long transferFrom(ReadableByteChannel source) throws IOException {
        if (source instanceof FileInput input) {
            return input.transferTo((WritableByteChannel) this);
        }
        long start = position;
        for (int count = 0; count >= 0; count = source.read(buffer)) {
            position += count;
            hflush();
        }
        return position - start;
    }

    @Override
    public void hflush() throws IOException {
        writeFully(buffer.flip());
        buffer.clear();
    }

    @Override
    public void hsync() throws IOException {
        hflush();
        file.force(false);
    }

    @Override
    public void abort() {
        try {
            file.close();
        } catch (IOException e) {
            // The file's content is not wanted.
        }
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        if (isOpen()) {
            try (file) {
                hflush();
            }
        }
    }

    private void writeFully(ByteBuffer bytes) throws IOException {
        do {
            file.write(bytes);
        } while (bytes.hasRemaining());
    }
}
