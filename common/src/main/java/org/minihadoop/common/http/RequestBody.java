package org.minihadoop.common.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import java.io.InputStream;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** A request's body, read as it arrives. */
final class RequestBody extends InputStream {
    private final Channel channel;
    private final Inbox inbox;
    private final boolean isEmpty;
    private boolean awaitsInvitation;
    private ByteBuf current = Unpooled.EMPTY_BUFFER;
    private boolean sawLastPart;

    RequestBody(Channel channel, Inbox inbox, HttpRequest head) {
        this.channel = channel;
        this.inbox = inbox;
        boolean isWellFormed = head.decoderResult().isSuccess();
        this.isEmpty =
                isWellFormed && !HttpUtil.isTransferEncodingChunked(head) && HttpUtil.getContentLength(head, 0L) == 0;
        this.awaitsInvitation = !isEmpty && HttpUtil.is100ContinueExpected(head);
    }

    @Override
    public int read() throws IOException {
        return fill() ? current.readUnsignedByte() : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length > 0 && !fill()) {
            return -1;
        }
        int count = Math.min(length, current.readableBytes());
        current.readBytes(bytes, offset, count);
        return count;
    }

    /** Whether the next request can be found without receiving a body that nobody wants. */
    boolean isOutOfTheWay() throws IOException {
        return isEmpty ? !fill() : sawLastPart;
    }

    @Override
    public void close() {
        current.release();
        current = Unpooled.EMPTY_BUFFER;
    }

    private boolean fill() throws IOException {
        // Only now, so that a client which is refused or redirected never sends its body.
        if (awaitsInvitation) {
            awaitsInvitation = false;
            channel.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
        }
        while (!current.isReadable() && !sawLastPart) {
            close();
            HttpContent part = (HttpContent) inbox.take();
            current = part.content();
            if (part.decoderResult().isFailure()) {
                throw new ClusterException(ErrorCode.MALFORMED_REQUEST, "The request's body is not well-formed HTTP.");
            }
            sawLastPart = part instanceof LastHttpContent;
        }
        return current.isReadable();
    }
}
