package org.minihadoop.mapreduce.engine.segment;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.minihadoop.mapreduce.engine.record.ArrayCursor;

/** Walks over the records of a segment, and closes its source. */
final class SegmentCursor extends ArrayCursor {
    private final Closeable source;
    private final BlockReader blocks;

    SegmentCursor(InputStream in, Closeable source, long storedLength, int map) {
        this.source = source;
        this.blocks = new BlockReader(in, storedLength, map);
    }

    /** It closes the channel of a map's output, and no other. */
    SegmentCursor(FileChannel channel, long offset, long storedLength, int map) {
        this(new Reading(channel, offset), map == BlockReader.NO_MAP ? () -> {} : channel, storedLength, map);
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
        source.close();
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
