package org.minihadoop.mapreduce.engine.segment;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.minihadoop.mapreduce.api.Bytes;

/** Reads a segment block by block, and checks each. */
public final class BlockReader {
    /** For a segment that is this task's own work, so that damage to it is this task's failure. */
    public static final int NO_MAP = -1;

    private final InputStream in;
    private final int map;
    private final byte[] header = new byte[Block.HEADER_BYTES];
    private final Bytes stored = new Bytes();
    private byte[] buffer = new byte[0];
    private long remaining;

    public BlockReader(InputStream in, long storedLength, int map) {
        this.in = in;
        this.remaining = storedLength;
        this.map = map;
    }

    /** @throws BadSegmentException if a map's output cannot be read or is damaged */
    public boolean next() throws IOException {
        if (remaining == 0) {
            return false;
        }
        try {
            readBlock();
            return true;
        } catch (IOException e) {
            throw map == NO_MAP ? e : new BadSegmentException(map, e);
        }
    }

    /** Valid until the next block. */
    public Bytes records() throws IOException {
        return Block.records(header, stored);
    }

    /** Copies the block as it is stored. */
    public void copyTo(SegmentFile file) throws IOException {
        file.append(Bytes.of(header));
        file.append(stored);
    }

    private void readBlock() throws IOException {
        readFully(header, header.length);
        int length = Block.storedLength(header, remaining);
        // The second case lets go of the room that one huge record took.
        if (length > buffer.length || buffer.length > 4 * Block.USUAL_BYTES) {

            buffer = new byte[Math.max(length, (int) Math.min(remaining, Block.USUAL_BYTES))];
        }
        readFully(buffer, length);
        stored.set(buffer, 0, length);
        Block.verify(header, stored);
    }

    private void readFully(byte[] into, int length) throws IOException {
        if (length > remaining || in.readNBytes(into, 0, length) < length) {
            throw new EOFException("it ends in the middle of a block");
        }
        remaining -= length;
    }
}
