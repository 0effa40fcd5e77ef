package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One request, from its arrival until its connection is free for the next or has been given up. */
final class Exchange implements Link.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    private final Station station;
    private final Link link;
    private final TransferRequest request;
    private Runnable onLoss = () -> {};
    private boolean isOver;

    Exchange(Station station, Link link, TransferRequest request) {
        this.station = station;
        this.link = link;
        this.request = request;
        station.active().incrementAndGet();
        link.handTo(this, station.config().stallTimeout());
    }

    Station station() {
        return station;
    }

    Link link() {
        return link;
    }

    boolean isOver() {
        return isOver;
    }

    /** What to do if the connection breaks. */
    void onLoss(Runnable cleanUp) {
        onLoss = cleanUp;
    }

    void completeWith(byte[] lastMessage) {
        completeWith(link.bufferOf(lastMessage));
    }

    /** The next request is read only once the socket has taken this, so answers cannot pile up. */
    void completeWith(ByteBuf lastMessages) {
        if (end()) {
            Reception reception = new Reception(station, link);
            link.sendThen(lastMessages, reception::open);
        } else {
            lastMessages.release();
        }
    }

    void refuse(ClusterException cause) {
        failWith(TransferReply.failure(cause).encode(), cause.getMessage());
    }

    void failWith(byte[] lastMessage, String cause) {
        if (end()) {
            LOG.warn(
                    "{} of {} for {} failed: {}",
                    request.getClass().getSimpleName(),
                    request.access().block(),
                    link.channel().remoteAddress(),
                    cause);
            link.endWith(lastMessage);
        }
    }

    /** Says whether this call was the one that ended it. What becomes of the connection is up to the caller. */
    boolean end() {
        if (isOver) {
            return false;
        }
        isOver = true;
        station.active().decrementAndGet();
        return true;
    }

    @Override
    public void onFrame(ByteBuf frame) {
        throw new IllegalStateException("The link is paused");
    }

    /** Readers drop their connection whenever they seek, so this is no cause for a warning. */
    @Override
    public void onBroken(ClusterException cause) {
        end();
        link.close();
        onLoss.run();
    }
}
