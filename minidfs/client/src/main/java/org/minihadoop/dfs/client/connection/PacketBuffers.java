package org.minihadoop.dfs.client.connection;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.minihadoop.dfs.transfer.PacketHeader;

/** Direct buffers of one size, kept for reuse because the JVM is slow both to make them and to free them. */
public final class PacketBuffers {
    /** Holds the largest packet that our DataNodes send, which is also the size that they take best. */
    public static final int BYTES = PacketHeader.BYTES + 1008 * (512 + Integer.BYTES);

    private static final int MOST_KEPT = 64;

    private final Deque<ByteBuffer> free = new ArrayDeque<>();

    public ByteBuffer take() {
        ByteBuffer buffer;
        synchronized (this) {
            buffer = free.pollFirst();
        }
        return buffer == null ? ByteBuffer.allocateDirect(BYTES) : buffer.clear();
    }

    public synchronized void giveBack(ByteBuffer buffer) {
        if (free.size() < MOST_KEPT && buffer.capacity() == BYTES) {
            free.addFirst(buffer);
        }
    }
}
