package org.minihadoop.common.http;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.util.ReferenceCountUtil;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** Carries decoded messages from the event loop to the handler's thread, and stops reading while too many wait. */
final class Inbox {
    private static final int MOST_BYTES = 1024 * 1024;
    private static final int BYTES_COUNTED_PER_MESSAGE = 4096;

    private final Channel channel;
    private final Deque<HttpObject> messages = new ArrayDeque<>();
    private int bytes;
    private boolean hasReader;
    private boolean isClosed;

    Inbox(Channel channel) {
        this.channel = channel;
    }

    /** Returns whether a reader must now be started. */
    synchronized boolean add(HttpObject message) {
        if (isClosed) {
            ReferenceCountUtil.release(message);
            return false;
        }
        messages.add(message);
        bytes += weight(message);
        if (bytes > MOST_BYTES) {
            channel.config().setAutoRead(false);
        }
        notifyAll();
        boolean needsReader = !hasReader;
        hasReader = true;
        return needsReader;
    }

    /** Whether the reader has more to do. If not, it must leave, and the next message starts another. */
    synchronized boolean keepsReader() {
        hasReader = !messages.isEmpty();
        return hasReader;
    }

    synchronized HttpObject take() throws IOException {
        long deadline = System.nanoTime() + HttpServer.LONGEST_STALL.toNanos();
        while (messages.isEmpty()) {
            long left = deadline - System.nanoTime();
            if (isClosed || left <= 0) {
                throw new EOFException("The client stopped sending before the end of its request");
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("Interrupted while reading a request");
            }
        }
        HttpObject message = messages.remove();
        bytes -= weight(message);
        if (bytes < MOST_BYTES / 2) {
            channel.config().setAutoRead(true);
        }
        return message;
    }

    /** Drops what waits, and whatever comes later. */
    synchronized void close() {
        isClosed = true;
        messages.forEach(ReferenceCountUtil::release);
        messages.clear();
        channel.config().setAutoRead(true);
        notifyAll();
    }

    private static int weight(HttpObject message) {
        return BYTES_COUNTED_PER_MESSAGE
                + (message instanceof HttpContent part ? part.content().readableBytes() : 0);
    }
}
