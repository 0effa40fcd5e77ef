package org.minihadoop.dfs.fs;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import org.minihadoop.dfs.protocol.FsPath;

/** An open file. One thread at a time may use its position; reads at a given position are safe from any number. */
public abstract class FileInput extends InputStream implements ReadableByteChannel {
    /** The length when the file was opened. */
    public abstract long length();

    public abstract long position();

    /** Refuses a position before the start or past the end with an {@link EOFException}. */
    public abstract void seek(long position) throws IOException;

    /** Reads at least one byte, if there is room for one, and gives -1 at the end. */
    @Override
    public abstract int read(ByteBuffer into) throws IOException;

    /** Fills the buffer from this position on, without moving the stream. The file must hold that many bytes. */
    public abstract void readFully(long position, ByteBuffer into) throws IOException;

    /** Sends the rest of the file to a blocking channel, with no copy on the heap, and says how many bytes it was. */
    public abstract long transferTo(WritableByteChannel target) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        return length == 0 ? 0 : read(ByteBuffer.wrap(into, offset, length));
    }

    @Override
    public final long skip(long count) throws IOException {
        long skipped = Math.max(0, Math.min(count, length() - position()));
        if (skipped > 0) {
            seek(position() + skipped);
        }
        return skipped;
    }

    @Override
    public final int available() {
        return (int) Math.max(0, Math.min(length() - position(), Integer.MAX_VALUE));
    }

    /** Refuses a range that does not lie within the file. */
    protected final void requireWithin(FsPath path, long position, int count) throws EOFException {
        if (position < 0 || position > length() - count) {
            throw new EOFException("Cannot reach byte " + (position < 0 ? position : position + count) + " of " + path
                    + ", which has " + length() + " bytes.");
        }
    }
}
