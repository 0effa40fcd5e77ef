package org.minihadoop.common.network;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.rpc.Frame;
import org.minihadoop.common.rpc.Ipc;
import org.minihadoop.common.rpc.Reply;
import org.minihadoop.common.rpc.RpcSession;
import org.slf4j.LoggerFactory;

/**
 * Carries an {@link RpcSession} over Netty. It stops reading from a caller that has too many calls in progress or does
 * not read its replies, and sends replies that are ready together in one write.
 */
final class RpcConnection extends ByteToMessageDecoder {
    private static final int MAX_CALLS_IN_PROGRESS = 4096;

    private final RpcSession session;
    private final Queue<Reply> lateReplies = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean deliveryScheduled = new AtomicBoolean();
    private boolean sawPreamble;
    private boolean refused;
    private int callsInProgress;

    RpcConnection(RpcSession session) {
        this.session = session;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        Runnable dropStranger = () -> {
            if (!session.isAuthenticated()) {
                context.close();
            }
        };
        Future<?> deadline = context.executor()
                .schedule(dropStranger, RpcSession.HANDSHAKE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        context.channel().closeFuture().addListener(closed -> deadline.cancel(false));
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        if (refused) {
            in.skipBytes(in.readableBytes());
        } else if (!hasRoom(context)) {
            context.channel().config().setAutoRead(false);
        } else {
            try {
                decodeOne(context, in);
            } catch (ClusterException refusal) {
                send(context, Reply.refusal(refusal));
            }
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        // Not the superclass's version, which would go on reading although we have turned that off.
        discardSomeReadBytes();
        context.flush();
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        // Later, as this can be called from inside a write of ours.
        context.executor().execute(() -> resume(context));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (!(failure instanceof IOException)) {
            LoggerFactory.getLogger(RpcConnection.class)
                    .error("Dropping {}", context.channel().remoteAddress(), failure);
        }
        context.close();
    }

    private void decodeOne(ChannelHandlerContext context, ByteBuf in) throws ClusterException {
        if (!sawPreamble) {
            if (in.readableBytes() >= Ipc.PREAMBLE_BYTES) {
                sawPreamble = true;
                session.receivePreamble(take(in, Ipc.PREAMBLE_BYTES));
            }
        } else if (in.readableBytes() >= Integer.BYTES) {
            int length = Frame.checkLength(in.getInt(in.readerIndex()), session.frameLimit());
            if (in.readableBytes() >= Integer.BYTES + length) {
                dispatch(context, new Frame(take(in.skipBytes(Integer.BYTES), length)));
            }
        }
    }

    private void dispatch(ChannelHandlerContext context, Frame frame) {
        CompletableFuture<Reply> reply = session.receive(frame);
        if (reply.isDone()) {
            send(context, reply.join());
        } else {
            callsInProgress++;
            reply.thenAccept(late -> queue(context, late));
        }
    }

    /** Called on whichever thread finished the call. */
    private void queue(ChannelHandlerContext context, Reply reply) {
        lateReplies.add(reply);
        if (deliveryScheduled.compareAndSet(false, true)) {
            try {
                context.executor().execute(() -> deliverLateReplies(context));
            } catch (RejectedExecutionException e) {
                // The daemon has stopped, and the connection with it.
            }
        }
    }

    private void deliverLateReplies(ChannelHandlerContext context) {
        deliveryScheduled.set(false);
        for (Reply reply = lateReplies.poll(); reply != null; reply = lateReplies.poll()) {
            callsInProgress--;
            send(context, reply);
        }
        context.flush();
        resume(context);
    }

    private void send(ChannelHandlerContext context, Reply reply) {
        if (reply.endsConnection()) {
            refuse(context, reply);
        } else if (reply.bytes().length > 0) {
            context.write(Unpooled.wrappedBuffer(reply.bytes()), context.voidPromise());
        }
    }

    /** Closing with the caller's bytes unread would reset the connection, and the reset could overtake the reason. */
    private void refuse(ChannelHandlerContext context, Reply reply) {
        refused = true;
        context.writeAndFlush(Unpooled.wrappedBuffer(reply.bytes()))
                .addListener((ChannelFutureListener) sent -> ((SocketChannel) sent.channel()).shutdownOutput());
        context.executor().schedule(() -> context.close(), 1, TimeUnit.SECONDS);
    }

    private boolean hasRoom(ChannelHandlerContext context) {
        int limit = session.isAuthenticated() ? MAX_CALLS_IN_PROGRESS : 1;
        return callsInProgress < limit && context.channel().isWritable();
    }

    private void resume(ChannelHandlerContext context) {
        if (!context.channel().config().isAutoRead() && (refused || hasRoom(context))) {
            context.channel().config().setAutoRead(true);
            // An empty read makes the decoder look again at the bytes that it already holds.
            context.pipeline().fireChannelRead(Unpooled.EMPTY_BUFFER).fireChannelReadComplete();
        }
    }

    private static byte[] take(ByteBuf in, int length) {
        byte[] bytes = new byte[length];
        in.readBytes(bytes);
        return bytes;
    }
}
