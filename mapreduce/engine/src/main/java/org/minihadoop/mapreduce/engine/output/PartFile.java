package org.minihadoop.mapreduce.engine.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.mapreduce.api.Bytes;

/** One output file of a task. It buffers with no lock, and compresses if asked. */
public final class PartFile extends OutputStream {
    private static final int BUFFER_BYTES = 64 * 1024;

    private final FileOutput file;
    private final OutputStream content;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private int used;

    PartFile(FileOutput file, Optional<Codec> codec) throws IOException {
        this.file = file;
        this.content = codec.isPresent() ? codec.get().compress(file) : file;
    }

    @Override
    public void write(int oneByte) throws IOException {
        if (used == buffer.length) {
            drain();
        }
        buffer[used++] = (byte) oneByte;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (length > buffer.length - used) {
            drain();
            if (length > buffer.length) {
                content.write(bytes, offset, length);
                return;
            }
        }
        System.arraycopy(bytes, offset, buffer, used, length);
        used += length;
    }

    public void write(Bytes bytes) throws IOException {
        write(bytes.array(), bytes.offset(), bytes.length());
    }

    /** Does nothing, so that a format may close a stream of its own around this one. The task finishes the file. */
    @Override
    public void close() {}

    /** Returns the file's length. */
    long finish() throws IOException {
        drain();
        content.close();
        return file.position();
    }

    void abort() {
        file.abort();
    }

    private void drain() throws IOException {
        content.write(buffer, 0, used);
        used = 0;
    }
}
