package org.minihadoop.mapreduce.engine.segment;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.minihadoop.mapreduce.engine.record.ArrayCursor;

/** Walks over the records of a segment in a file. It closes the channel of a map's output, and no other. */
final class SegmentCursor extends ArrayCursor {
    private final FileChannel channel;
    private final boolean ownsChannel;
    private final BlockReader blocks;

    SegmentCursor(FileChannel channel, long offset, long storedLength, int map) {
        this.channel = channel;
        this.ownsChannel = map != BlockReader.NO_MAP;
        this.blocks = new BlockReader(new Reading(channel, offset), storedLength, map);
    }

    @Override
    protected boolean refill() throws IOException {
        if (!blocks.next()) {
            return false;
        }
        reset(blocks.records());
        return true;
    }

    @Override
    public void close() throws IOException {
        if (ownsChannel) {
            channel.close();
        }
    }

    /** Reads at a position of its own, so that many cursors can share a channel. */
    private static final class Reading extends InputStream {
        private final FileChannel channel;
        private long position;

        Reading(FileChannel channel, long position) {
            this.channel = channel;
            this.position = position;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            // The JDK reads through a direct buffer as large as the request, and keeps it.
            int count = channel.read(ByteBuffer.wrap(into, offset, Math.min(length, Block.USUAL_BYTES)), position);
            position += Math.max(count, 0);
            return count;
        }
    }
}
