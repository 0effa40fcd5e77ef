package org.minihadoop.dfs.fs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;

/**
 * A file being written, by one thread at a time. It buffers, and {@link #flush} promises nothing. On a cluster, a
 * {@link #close} that returns has put the file on disk.
 */
public abstract class FileOutput extends OutputStream implements WritableByteChannel {
    /** The file's length, with all that has been written. */
    public abstract long position();

    /** Takes every remaining byte. */
    @Override
    public abstract int write(ByteBuffer bytes) throws IOException;

    /** Writes all that a blocking channel has, with no copy on the heap, and says how many bytes it was. */
    public abstract long transferFrom(ReadableByteChannel source) throws IOException;

    /** Returns once new readers will see all that has been written. */
    public abstract void hflush() throws IOException;

    /** As {@link #hflush}, and what has been written is also on disk. */
    public abstract void hsync() throws IOException;

    /** Gives up without writing more, so that {@link #close} does nothing. The caller deletes the file. */
    public abstract void abort();

    @Override
    public final void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public final void write(byte[] bytes, int offset, int length) throws IOException {
        write(ByteBuffer.wrap(bytes, offset, length));
    }
}
