package org.minihadoop.dfs.datanode.transfer;

import java.io.IOException;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.datanode.replica.ReplicaSnapshot;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest.ReadBlock;

/** Serves a range of a replica, widened to whole chunks. The reader checks the sums. */
final class BlockRead implements PacketPump.Progress {
    /** The first batch is made with the reply, so that a small read leaves the event loop only once. */
    private record Opening(TransferReply reply, PacketSource source, PacketSource.Batch first) {}

    private final Exchange exchange;
    private final ReadBlock request;
    private final Link link;
    private final Disks disks;

    BlockRead(Exchange exchange, ReadBlock request) {
        this.exchange = exchange;
        this.request = request;
        this.link = exchange.link();
        this.disks = exchange.station().disks();
    }

    void start() {
        link.offload(disks.readThreads(), () -> Resources.open(this::open), this::send, exchange::refuse);
    }

    @Override
    public void onAllSent() {
        if (exchange.end()) {
            new Reception(exchange.station(), link).openAfterRead();
        }
    }

    /** In mid-stream there is no way to say why. */
    @Override
    public void onUnreadable(ClusterException cause) {
        exchange.onBroken(cause);
    }

    private Opening open(Resources resources) throws IOException {
        ReplicaSnapshot snapshot =
                resources.add(disks.reads().open(request.access().block()));
        long offset = request.offset();
        long length = request.length() < 0 ? snapshot.length() - offset : request.length();
        if (offset < 0 || length < 0 || length > snapshot.length() - offset) {
            throw new ClusterException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Cannot read " + request.length() + " bytes at offset " + offset + " of "
                            + request.access().block() + ", which has " + snapshot.length() + " here.");
        }
        ChunkChecksum stored = snapshot.checksum();
        ChunkChecksum sent =
                request.withChecksums() ? stored : new ChunkChecksum(ChecksumType.NULL, stored.chunkBytes());
        PacketSource.Range range =
                new PacketSource.Range(stored.chunkStart(offset), offset + length, request.withChecksums());
        PacketSource source = new PacketSource(snapshot, range, disks.sink());
        return new Opening(
                TransferReply.of(new TransferReply.ReadStart(sent, range.offset())),
                source,
                source.next(link.channel().alloc()));
    }

    private void send(Opening opening) {
        PacketPump pump = new PacketPump(link, disks, opening.source(), this);
        if (exchange.isOver()) {
            pump.stop();
        } else {
            exchange.onLoss(pump::stop);
            link.write(link.bufferOf(opening.reply().encode()));
        }
        pump.send(opening.first());
    }
}
