package org.minihadoop.dfs.compression;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes what {@link BlockInputStream} reads, with one chunk to a block. */
final class BlockOutputStream extends OutputStream {
    private static final int BLOCK_BYTES = 64 * 1024;
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

    private final OutputStream out;
    private final BlockFormat format;
    private final ByteBuffer raw = ByteBuffer.allocate(BLOCK_BYTES);
    private final ByteBuffer framed;

    BlockOutputStream(OutputStream out, BlockFormat format) {
        this.out = out;
        this.format = format;
        this.framed = ByteBuffer.allocate(HEADER_BYTES + format.mostCompressedBytes(BLOCK_BYTES));
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, raw.remaining());
            raw.put(bytes, offset + done, count);
            done += count;
            if (!raw.hasRemaining()) {
                writeBlock();
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            if (raw.position() > 0) {
                writeBlock();
            }
        }
    }

    private void writeBlock() throws IOException {
        int length = format.compress(raw.array(), raw.position(), framed.array(), HEADER_BYTES);
        framed.putInt(0, raw.position()).putInt(Integer.BYTES, length);
        out.write(framed.array(), 0, HEADER_BYTES + length);
        raw.clear();
    }
}
