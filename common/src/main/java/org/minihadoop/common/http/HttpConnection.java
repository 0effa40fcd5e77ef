package org.minihadoop.common.http;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers one connection's requests in order. It holds a thread only while there is one to answer. */
final class HttpConnection extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(HttpConnection.class);
    private static final int LARGEST_PART_BYTES = 64 * 1024;
    private static final Duration LINGER = Duration.ofSeconds(2);

    private final SocketChannel channel;
    private final Router router;
    private final Executor handlers;
    private final Inbox inbox;

    // Used on the event loop alone.
    private Future<?> deadline = CompletableFuture.completedFuture(null);
    private int unansweredRequests;

    private HttpConnection(SocketChannel channel, Router router, Executor handlers) {
        this.channel = channel;
        this.router = router;
        this.handlers = handlers;
        this.inbox = new Inbox(channel);
    }

    static void attach(SocketChannel channel, Router router, Executor handlers) {
        HttpDecoderConfig limits = new HttpDecoderConfig()
                .setMaxInitialLineLength(HttpServer.LONGEST_REQUEST_LINE_BYTES)
                .setMaxHeaderSize(HttpServer.LONGEST_HEADERS_BYTES)
                .setMaxChunkSize(LARGEST_PART_BYTES);
        HttpConnection connection = new HttpConnection(channel, router, handlers);
        channel.pipeline().addLast(new HttpServerCodec(limits), connection);
        connection.closeAfter(HttpServer.LONGEST_IDLE);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest && !channel.isOutputShutdown()) {
            unansweredRequests++;
            deadline.cancel(false);
        }
        if (inbox.add((HttpObject) message)) {
            try {
                handlers.execute(this::answerWhatWaits);
            } catch (RejectedExecutionException busy) {
                inbox.close();
                channel.write(head(Response.text(429, "").withHeaders(Map.of("Retry-After", "1")), false));
                end(false);
            }
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        deadline.cancel(false);
        inbox.close();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        drop(failure);
    }

    private void answerWhatWaits() {
        try {
            while (inbox.keepsReader()) {
                answer((HttpRequest) inbox.take());
            }
        } catch (IOException | RuntimeException failure) {
            drop(failure);
        }
    }

    private void answer(HttpRequest request) throws IOException {
        try (RequestBody body = new RequestBody(channel, inbox, request)) {
            Response response = router.answer(request, channel.localAddress(), body);
            boolean staysOpen = body.isOutOfTheWay() && HttpUtil.isKeepAlive(request);
            if (!staysOpen) {
                inbox.close();
            }
            channel.write(head(response, staysOpen));
            writeBody(response);
            end(staysOpen);
        } finally {
            ReferenceCountUtil.release(request);
        }
    }

    private static HttpResponse head(Response response, boolean staysOpen) {
        HttpResponse head =
                new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(response.status()));
        response.headers().forEach(head.headers()::set);
        // Logs and files are users' text, which a browser must never take for a page.
        head.headers().set("X-Content-Type-Options", "nosniff");
        HttpUtil.setKeepAlive(head, staysOpen);
        HttpUtil.setTransferEncodingChunked(head, response.length().isEmpty());
        response.length().ifPresent(length -> HttpUtil.setContentLength(head, length));
        return head;
    }

    private void writeBody(Response response) throws IOException {
        ResponseStream out = new ResponseStream(channel);
        try {
            response.body().writeTo(out);
            out.flush();
        } finally {
            out.release();
        }
        if (response.length().orElse(out.bytesSent()) != out.bytesSent()) {
            throw new IOException("The body's length is not the one announced");
        }
    }

    private void end(boolean staysOpen) {
        channel.writeAndFlush(LastHttpContent.EMPTY_LAST_CONTENT).addListener(sent -> {
            if (!staysOpen) {
                // Closing with the client's bytes unread would reset the connection, which could overtake the answer.
                channel.shutdownOutput();
                closeAfter(LINGER);
            } else if (--unansweredRequests == 0) {
                closeAfter(HttpServer.LONGEST_IDLE);
            }
        });
    }

    private void closeAfter(Duration delay) {
        deadline.cancel(false);
        if (channel.isOpen()) {
            deadline = channel.eventLoop().schedule(() -> channel.close(), delay.toMillis(), MILLISECONDS);
        }
    }

    private void drop(Throwable failure) {
        if (ClusterException.from(failure).is(ErrorCode.INTERNAL) && channel.isActive()) {
            LOG.error("Dropping {}", channel.remoteAddress(), failure);
        }
        channel.close();
    }
}
