package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.DefaultMaxMessagesRecvByteBufAllocator;
import java.nio.ByteBuffer;

/**
 * The bytes that a connection has read and not yet handed on. The socket is read straight into the end of one buffer,
 * and frames are slices of it. Each buffer holds a whole number of frames of the size last seen, so a stream of equal
 * packets is never copied.
 */
final class Inbox extends DefaultMaxMessagesRecvByteBufAllocator {
    private static final int LEAST_BYTES = 8 * 1024;
    private static final int PREFERRED_BYTES = 512 * 1024;
    private static final int MOST_FRAMES = 8;

    private ByteBuf buffer = Unpooled.EMPTY_BUFFER;
    private int frameBytes = 1;

    boolean isEmpty() {
        return !buffer.isReadable();
    }

    ByteBuffer peek() {
        return buffer.nioBuffer();
    }

    /** Learns the size of the next frame, and says whether all of it is here. */
    boolean holdsFrameOf(int bytes) {
        frameBytes = bytes;
        return buffer.readableBytes() >= bytes;
    }

    ByteBuf takeFrame() {
        return buffer.readRetainedSlice(frameBytes);
    }

    /** Drops what is here, and holds no memory until more comes. */
    void clear() {
        buffer.release();
        buffer = Unpooled.EMPTY_BUFFER;
    }

    @Override
    public MaxMessageHandle newHandle() {
        return new MaxMessageHandle() {
            @Override
            public ByteBuf allocate(ByteBufAllocator allocator) {
                makeRoom(allocator);
                return buffer.retain();
            }

            @Override
            public int guess() {
                return frameBytes;
            }
        };
    }

    private void makeRoom(ByteBufAllocator allocator) {
        int waiting = buffer.readableBytes();
        if (!buffer.isWritable() || waiting + buffer.writableBytes() < frameBytes) {
            int frames = Math.max(1, Math.min(MOST_FRAMES, PREFERRED_BYTES / frameBytes));
            int capacity = Math.max(frames * frameBytes, waiting < frameBytes ? LEAST_BYTES : waiting + LEAST_BYTES);
            ByteBuf larger = allocator.ioBuffer(capacity, capacity).writeBytes(buffer, waiting);
            buffer.release();
            buffer = larger;
        }
    }
}
