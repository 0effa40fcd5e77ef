package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.transfer.BlockTokens.Right;
import org.minihadoop.dfs.transfer.Delimited;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferRequest.ChecksumBlock;
import org.minihadoop.dfs.transfer.TransferRequest.ReadBlock;
import org.minihadoop.dfs.transfer.TransferRequest.TransferBlock;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;

/** Waits on a connection for its next request, checks the caller's right to it, and starts it. */
final class Reception implements Link.Listener {
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(1);

    private final Station station;
    private final Link link;
    private boolean expectsReadOutcome;

    /** Takes the link over, paused. */
    Reception(Station station, Link link) {
        this.station = station;
        this.link = link;
        link.handTo(this, IDLE_TIMEOUT);
    }

    void open() {
        link.resume();
    }

    /** A reader says how its read went before it asks again. It reports damage to the NameNode, so that is not news. */
    void openAfterRead() {
        expectsReadOutcome = true;
        open();
    }

    @Override
    public int frameBytes(ByteBuffer start) throws IOException {
        return expectsReadOutcome ? Delimited.frameBytes(start) : TransferRequest.frameBytes(start);
    }

    @Override
    public void onFrame(ByteBuf frame) throws IOException {
        if (expectsReadOutcome) {
            expectsReadOutcome = false;
            return;
        }
        TransferRequest request = TransferRequest.decode(frame.nioBuffer());
        Exchange exchange = new Exchange(station, link, request);
        try {
            admit(request);
            start(exchange, request);
        } catch (ClusterException refusal) {
            exchange.refuse(refusal);
        }
    }

    @Override
    public void onBroken(ClusterException cause) {
        if (cause.is(ErrorCode.UNREACHABLE)) {
            link.close();
        } else {
            link.endWith(TransferReply.failure(cause).encode());
        }
    }

    private void admit(TransferRequest request) throws ClusterException {
        TransferRequest.Access access = request.access();
        station.tokens().check(access.token(), access.block().id(), rightNeededFor(request));
        station.disks().volumes().requirePool(access.block().poolId());
        if (station.active().get() > station.config().maxTransfers()) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "This DataNode is at its limit of " + station.config().maxTransfers()
                            + " transfers at once. Close some streams, or raise " + TransferConfig.MAX_TRANSFERS_KEY
                            + ".");
        }
    }

    private void start(Exchange exchange, TransferRequest request) {
        Disks disks = station.disks();
        if (request instanceof ReadBlock read) {
            new BlockRead(exchange, read).start();
        } else if (request instanceof WriteBlock write) {
            new WriteSetup(exchange, write).start();
        } else if (request instanceof ChecksumBlock checksum) {
            link.offload(
                    disks.readThreads(),
                    () -> disks.reads().digest(checksum.access().block(), checksum.kind()),
                    digest -> exchange.completeWith(TransferReply.of(digest).encode()),
                    exchange::refuse);
        } else if (request instanceof TransferBlock transfer) {
            BlockCopy.forPipeline(station, link.loop(), transfer)
                    .whenCompleteAsync(
                            (done, failure) -> {
                                if (failure == null) {
                                    exchange.completeWith(TransferReply.SUCCESS.encode());
                                } else {
                                    exchange.refuse(ClusterException.from(failure));
                                }
                            },
                            link.loop());
        }
    }

    private static Right rightNeededFor(TransferRequest request) {
        if (request instanceof WriteBlock write) {
            return write.stage().isCopy() ? Right.COPY : Right.WRITE;
        }
        return request instanceof TransferBlock ? Right.WRITE : Right.READ;
    }
}
