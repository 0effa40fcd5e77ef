package org.minihadoop.dfs.compression;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses a bzip2 file from the first block that begins at or after some offset. Blocks begin at any bit, with a
 * 48-bit mark. Each is cut out at the next mark and decoded as a stream of its own, which checks its checksum.
 */
public final class Bzip2Part extends ChunkInputStream {
    private static final long BLOCK_MARK = 0x314159265359L;
    private static final long END_MARK = 0x177245385090L;
    private static final int MARK_BITS = 48;
    private static final int CHECKSUM_BITS = 32;
    private static final int STREAM_HEADER = 0x425a6839;
    private static final int STREAM_HEADER_BITS = 32;
    private static final int LARGEST_BLOCK = 4 << 20;
    private static final long NO_MARK = -1;

    private final InputStream in;
    private final long end;
    /** The file from {@link #bufferStart} on. */
    private byte[] buffer = new byte[1 << 16];

    private long bufferStart;
    private int filled;
    /** The bit of the file at which the mark to decode next begins. */
    private long mark;

    private long decodedBytes;
    private long ownedBytes = Long.MAX_VALUE;

    /** @param in the file from {@code start} on */
    public Bzip2Part(InputStream in, long start, long end) throws IOException {
        this.in = in;
        this.end = end;
        this.bufferStart = start;
        this.mark = findMark(start * Byte.SIZE);
        if (start == 0 && mark != STREAM_HEADER_BITS) {
            throw new IOException("it is not in the bzip2 format");
        }
    }

    /** The decompressed length of the blocks that begin before the end offset; the largest long until it is reached. */
    public long ownedBytes() {
        return ownedBytes;
    }

    @Override
    @Nullable
    ByteBuffer nextChunk() throws IOException {
        while (mark != NO_MARK && bitsAt(mark, MARK_BITS) == END_MARK) {
            passEndOfStream();
        }
        if (mark == NO_MARK || mark / Byte.SIZE >= end) {
            ownedBytes = Math.min(ownedBytes, decodedBytes);
        }
        if (mark == NO_MARK) {
            return null;
        }
        dropBefore(mark / Byte.SIZE);
        long next = findMark(mark + MARK_BITS);
        if (next == NO_MARK) {
            throw new EOFException();
        }
        byte[] raw = new BZip2CompressorInputStream(new ByteArrayInputStream(asStream(mark, next))).readAllBytes();
        mark = next;
        decodedBytes += raw.length;
        return ByteBuffer.wrap(raw);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** After a stream comes the end of the file, or at once another stream. */
    private void passEndOfStream() throws IOException {
        long streamEnd = (mark + MARK_BITS + CHECKSUM_BITS + Byte.SIZE - 1) / Byte.SIZE;
        dropBefore(mark / Byte.SIZE);
        mark = findMark(mark + MARK_BITS);
        if (mark == NO_MARK ? streamEnd != bufferStart + filled : mark != streamEnd * Byte.SIZE + STREAM_HEADER_BITS) {
            throw new IOException("a bzip2 stream is cut short, or is followed by something else");
        }
    }

    /** The checksum of a stream with one block is that of the block. */
    private byte[] asStream(long from, long to) {
        int wholeBytes = (int) ((to - from) / Byte.SIZE);
        int spareBits = (int) ((to - from) % Byte.SIZE);
        ByteBuffer stream =
                ByteBuffer.allocate(Integer.BYTES + wholeBytes + 2 * Long.BYTES).putInt(STREAM_HEADER);
        for (long i = 0; i < wholeBytes; i++) {
            stream.put((byte) bitsAt(from + i * Byte.SIZE, Byte.SIZE));
        }
        long ending = bitsAt(to - spareBits, spareBits) << MARK_BITS | END_MARK;
        long checksum = bitsAt(from + MARK_BITS, CHECKSUM_BITS) << (Long.SIZE - CHECKSUM_BITS);
        int room = Long.SIZE - MARK_BITS - spareBits;
        return stream.putLong(ending << room | checksum >>> (Long.SIZE - room))
                .putLong(checksum << room)
                .array();
    }

    private long findMark(long fromBit) throws IOException {
        long window = 0;
        for (int at = (int) (fromBit / Byte.SIZE - bufferStart); at < filled || fill(); at++) {
            window = window << Byte.SIZE | (buffer[at] & 0xff);
            for (int shift = Byte.SIZE - 1; shift >= 0; shift--) {
                long bits = (window >>> shift) & ((1L << MARK_BITS) - 1);
                if (bits == BLOCK_MARK || bits == END_MARK) {
                    long found = (bufferStart + at + 1) * Byte.SIZE - shift - MARK_BITS;
                    if (found >= fromBit) {
                        return found;
                    }
                }
            }
        }
        return NO_MARK;
    }

    private long bitsAt(long bit, int count) {
        int first = (int) (bit / Byte.SIZE - bufferStart);
        int bits = (int) (bit % Byte.SIZE) + count;
        long value = 0;
        for (int i = first; bits > 0; i++, bits -= Byte.SIZE) {
            value = value << Byte.SIZE | (buffer[i] & 0xff);
        }
        return (value >>> -bits) & ((1L << count) - 1);
    }

    private boolean fill() throws IOException {
        if (filled == buffer.length) {
            if (filled >= LARGEST_BLOCK) {
                throw new IOException("it has no bzip2 block where there should be one");
            }
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int count = in.read(buffer, filled, buffer.length - filled);
        filled += Math.max(count, 0);
        return count > 0;
    }

    private void dropBefore(long offset) {
        int count = (int) (offset - bufferStart);
        System.arraycopy(buffer, count, buffer, 0, filled - count);
        filled -= count;
        bufferStart = offset;
    }
}
