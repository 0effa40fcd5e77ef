package org.minihadoop.dfs.compression;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads Hadoop's framing of snappy and lz4: each block is its raw length, then chunks that each have their length. */
final class BlockInputStream extends ChunkInputStream {
    /** Hadoop's chunks are 256 KB unless its buffer size is raised. */
    private static final int LARGEST_CHUNK = 16 << 20;

    private final DataInputStream in;
    private final BlockFormat format;
    private byte[] raw = new byte[0];
    private int leftInBlock;

    BlockInputStream(InputStream in, BlockFormat format) {
        this.in = new DataInputStream(in);
        this.format = format;
    }

    @Override
    @Nullable
    ByteBuffer nextChunk() throws IOException {
        while (leftInBlock == 0) {
            int first = in.read();
            if (first < 0) {
                return null;
            }
            leftInBlock = first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
        }
        int length = in.readInt();
        if (leftInBlock < 0 || length <= 0 || length > LARGEST_CHUNK) {
            throw new IOException("it is not in Hadoop's block framing, which differs from the lz4 and snzip tools'");
        }
        byte[] compressed = new byte[length];
        in.readFully(compressed);
        if (raw.length < Math.min(leftInBlock, LARGEST_CHUNK)) {
            raw = new byte[Math.min(leftInBlock, LARGEST_CHUNK)];
        }
        int rawLength = format.decompress(compressed, raw);
        if (rawLength > leftInBlock) {
            throw new IOException("a chunk is longer than its block");
        }
        leftInBlock -= rawLength;
        return ByteBuffer.wrap(raw, 0, rawLength);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
