package org.minihadoop.common.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.DefaultFileRegion;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A response's body. Writing waits while the client is behind, so a body of any size takes constant memory. */
public final class ResponseStream extends OutputStream implements WritableByteChannel {
    private static final int BUFFER_BYTES = 64 * 1024;

    private final Channel channel;
    private @Nullable ByteBuf buffer;
    private long bytesSent;

    ResponseStream(Channel channel) {
        this.channel = channel;
    }

    @Override
    public void write(int value) throws IOException {
        room().writeByte(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            ByteBuf room = room();
            int count = Math.min(length - done, room.maxWritableBytes());
            room.writeBytes(bytes, offset + done, count);
            done += count;
        }
    }

    /** Sends all that remains in the buffer without copying it, and so waits until it has gone. */
    @Override
    public int write(ByteBuffer bytes) throws IOException {
        flush();
        int length = bytes.remaining();
        await(queue(new DefaultHttpContent(Unpooled.wrappedBuffer(bytes)), length));
        bytes.position(bytes.limit());
        return length;
    }

    @Override
    public boolean isOpen() {
        return channel.isActive();
    }

    /** Queues part of a file, which the kernel sends without a copy. The file is opened only when its turn comes. */
    public void transfer(Path file, long offset, long length) throws IOException {
        if (length > 0) {
            flush();
            send(new DefaultFileRegion(file.toFile(), offset, length), length);
        }
    }

    /** Fails if the client has gone, even with nothing to send. */
    @Override
    public void flush() throws IOException {
        ByteBuf full = buffer;
        buffer = null;
        if (full != null) {
            send(new DefaultHttpContent(full), full.readableBytes());
        }
        if (!channel.isActive()) {
            throw new EOFException("The client closed the connection");
        }
    }

    long bytesSent() {
        return bytesSent;
    }

    void release() {
        ReferenceCountUtil.release(buffer);
        buffer = null;
    }

    private ByteBuf room() throws IOException {
        if (buffer != null && buffer.maxWritableBytes() == 0) {
            flush();
        }
        if (buffer == null) {
            buffer = channel.alloc().ioBuffer(0, BUFFER_BYTES);
        }
        return buffer;
    }

    private void send(Object content, long length) throws IOException {
        ChannelFuture sent = queue(content, length);
        if (!channel.isWritable()) {
            await(sent);
        }
    }

    private ChannelFuture queue(Object content, long length) {
        bytesSent += length;
        return channel.writeAndFlush(content).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    private void await(ChannelFuture sent) throws IOException {
        if (!sent.awaitUninterruptibly(HttpServer.LONGEST_STALL.toMillis())) {
            channel.close().awaitUninterruptibly();
            throw new IOException("The client stopped reading");
        }
    }
}
