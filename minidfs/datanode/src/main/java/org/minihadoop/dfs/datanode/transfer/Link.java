package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.transfer.Delimited;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One connection, cut into frames for whoever listens to it at the moment. It is used on its event loop alone. */
final class Link extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Link.class);

    // Silence is counted in ticks, not read from a clock, so a pause of this process is not held against the peer.
    private static final Duration TICK = Duration.ofMillis(500);
    private static final Duration LINGER = Duration.ofSeconds(10);

    interface Listener {
        /** The size of the frame that these bytes begin, or {@link Delimited#UNKNOWN} so far. */
        default int frameBytes(ByteBuffer start) throws IOException {
            return Delimited.frameBytes(start);
        }

        /** The frame is released on return. */
        void onFrame(ByteBuf frame) throws IOException;

        /** No more frames are ready for now. */
        default void onLull() {}

        /** The connection closed, fell silent or sent nonsense. The listener hears no more, and should end it. */
        void onBroken(ClusterException cause);
    }

    private final SocketChannel channel;
    private final Inbox inbox = new Inbox();
    private final Future<?> ticks;
    private @Nullable Listener listener;
    private Duration patience = LINGER;
    private long quietTicks;
    private boolean isPaused;
    private boolean isDelivering;

    Link(SocketChannel channel) {
        this.channel = channel;
        this.ticks = loop().scheduleWithFixedDelay(this::tick, TICK.toMillis(), TICK.toMillis(), TimeUnit.MILLISECONDS);
        channel.config().setRecvByteBufAllocator(inbox);
        channel.closeFuture().addListener(closed -> loop().execute(this::onClosed));
        channel.pipeline().addLast(this);
    }

    SocketChannel channel() {
        return channel;
    }

    EventLoop loop() {
        return channel.eventLoop();
    }

    /** Hands the connection over, paused. */
    void handTo(Listener next, Duration newPatience) {
        listener = next;
        isPaused = true;
        waitAtMost(newPatience);
    }

    /** Starts counting silence afresh. */
    void waitAtMost(Duration newPatience) {
        patience = newPatience;
        noteProgress();
    }

    void noteProgress() {
        quietTicks = 0;
    }

    /** Holds frames back. The socket is left unread only if more does arrive, which spares two system calls. */
    void pause() {
        isPaused = true;
    }

    void resume() {
        isPaused = false;
        deliver();
        if (!isPaused) {
            channel.config().setAutoRead(true);
        }
    }

    ByteBuf bufferOf(byte[] message) {
        return channel.alloc().ioBuffer(message.length).writeBytes(message);
    }

    /** Takes a buffer or a file region. */
    void write(Object bytes) {
        channel.write(bytes, channel.voidPromise());
    }

    void send(byte[] message) {
        write(bufferOf(message));
        channel.flush();
    }

    /** Sends all that was written and then this, and says when the socket has taken it. A failure breaks the link. */
    void sendThen(Object bytes, Runnable onTaken) {
        channel.writeAndFlush(bytes).addListener(written -> {
            if (written.isSuccess()) {
                noteProgress();
                onTaken.run();
            } else {
                fail(written.cause());
            }
        });
    }

    /**
     * Sends a last message and lets the peer close. Closing with its packets unread would reset the connection, which
     * could lose the message and make the peer blame the wrong node.
     */
    void endWith(byte[] message) {
        listener = null;
        waitAtMost(LINGER);
        send(message);
        resume();
    }

    void close() {
        listener = null;
        channel.close();
    }

    /** Runs work that waits on other threads, and one of the two continuations back on the loop. */
    <T> void offload(Executor threads, Futures.Work<T> work, Consumer<T> onDone, Consumer<ClusterException> onFailure) {
        Futures.supply(threads, work)
                .whenCompleteAsync(
                        (result, failure) -> {
                            try {
                                if (failure == null) {
                                    onDone.accept(result);
                                } else {
                                    onFailure.accept(classify(failure));
                                }
                            } catch (RuntimeException bug) {
                                fail(bug);
                            }
                        },
                        loop());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object sameAsInbox) {
        ReferenceCountUtil.release(sameAsInbox);
        if (listener == null) {
            inbox.clear();
            return;
        }
        noteProgress();
        if (isPaused) {
            channel.config().setAutoRead(false);
        }
        deliver();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        fail(cause);
    }

    private void deliver() {
        if (isDelivering) {
            return;
        }
        isDelivering = true;
        try {
            while (deliverOne()) {
                // Each frame may pause the link or hand it over.
            }
        } catch (IOException | RuntimeException e) {
            fail(e);
        } finally {
            isDelivering = false;
        }
        if (listener != null) {
            listener.onLull();
        }
    }

    private boolean deliverOne() throws IOException {
        Listener current = listener;
        if (current == null || isPaused || inbox.isEmpty()) {
            return false;
        }
        int frameBytes = current.frameBytes(inbox.peek());
        if (frameBytes == Delimited.UNKNOWN || !inbox.holdsFrameOf(frameBytes)) {
            return false;
        }
        ByteBuf frame = inbox.takeFrame();
        try {
            current.onFrame(frame);
        } finally {
            frame.release();
        }
        return true;
    }

    private void tick() {
        if (inbox.isEmpty()) {
            inbox.clear();
        }
        if (TICK.multipliedBy(quietTicks++).compareTo(patience) >= 0) {
            fail(new ClusterException(ErrorCode.UNREACHABLE, "It was silent for " + patience.toMillis() + " ms."));
        }
    }

    private void onClosed() {
        ticks.cancel(false);
        inbox.clear();
        if (listener != null) {
            fail(new ClusterException(ErrorCode.UNREACHABLE, "It closed the connection."));
        }
    }

    private void fail(Throwable cause) {
        Listener told = listener;
        listener = null;
        if (told == null) {
            channel.close();
        } else {
            told.onBroken(classify(cause));
        }
    }

    private static ClusterException classify(Throwable cause) {
        ClusterException failure = ClusterException.from(cause);
        if (failure.is(ErrorCode.INTERNAL)) {
            LOG.error("A transfer failed", cause);
        }
        return failure;
    }
}
