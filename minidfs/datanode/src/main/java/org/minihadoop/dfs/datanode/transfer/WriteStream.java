package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.transfer.Delimited;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.PipelineAck;

/**
 * The packets of one block. Each goes to the next node and to the disk at once, from the same buffer, and is
 * acknowledged when both have it. Only so many bytes may await that, so the slowest node paces the client.
 */
final class WriteStream implements Link.Listener {
    private static final long MOST_WINDOW_BYTES = 2 * 1024 * 1024;
    private static final long ALL_WINDOWS_BYTES = 64 * 1024 * 1024;
    private static final int PACKET_OVERHEAD_BYTES = 1024;

    private final Exchange exchange;
    private final Link link;
    private final PacketSink sink;
    private final @Nullable NextNode next;
    private final Deque<PacketHeader> unacknowledged = new ArrayDeque<>();
    private final Deque<PipelineAck> nextAcks = new ArrayDeque<>();
    private @Nullable PipelineAck nextFailure;
    private int storedPackets;
    private long windowBytes;
    private boolean hasLastPacket;

    WriteStream(Exchange exchange, PacketSink sink, @Nullable NextNode next) {
        this.exchange = exchange;
        this.link = exchange.link();
        this.sink = sink;
        this.next = next;
    }

    void start() {
        link.handTo(this, exchange.station().config().stallTimeout());
        link.resume();
    }

    @Override
    public int frameBytes(ByteBuffer start) throws IOException {
        return start.remaining() < PacketHeader.PREFIX_BYTES ? Delimited.UNKNOWN : PacketHeader.packetBytes(start);
    }

    @Override
    public void onFrame(ByteBuf frame) throws IOException {
        ByteBuffer body = frame.nioBuffer();
        PacketHeader header = PacketHeader.readFrom(body);
        unacknowledged.add(header);
        windowBytes += weightOf(header);
        hasLastPacket = header.isLast();
        sink.add(header, body, frame);
        if (next != null) {
            next.expectAck();
            next.link().write(frame.retainedDuplicate());
        }
        if (!wantsPackets()) {
            link.pause();
        }
    }

    @Override
    public void onLull() {
        if (next != null) {
            next.link().channel().flush();
        }
        sink.drain(this::onStored, this::onBroken);
    }

    @Override
    public void onBroken(ClusterException cause) {
        fail(PipelineAck.failure(cause));
    }

    void onNextAck(PipelineAck ack) {
        if (ack.failedNode().isEmpty()) {
            nextAcks.add(ack);
        } else {
            nextFailure = ack;
            link.pause();
            acknowledgeWhatIsDone();
        }
    }

    void acknowledgeWhatIsDone() {
        if (exchange.isOver()) {
            return;
        }
        if (isOldestDone()) {
            ByteBuf acks = link.channel().alloc().ioBuffer();
            do {
                acks.writeBytes(acknowledgeOldest().encode());
            } while (isOldestDone());
            if (hasLastPacket && unacknowledged.isEmpty()) {
                complete(acks);
                return;
            }
            link.sendThen(acks, this::resumeIfWanted);
        }
        // A packet that was bad on arrival fails further down too, so this node's own verdict must come first.
        if (nextFailure != null && sink.isIdle()) {
            fail(nextFailure.relayed());
        }
    }

    private void onStored(int packets) {
        storedPackets += packets;
        acknowledgeWhatIsDone();
    }

    private boolean isOldestDone() {
        return storedPackets > 0 && (next == null || !nextAcks.isEmpty());
    }

    private PipelineAck acknowledgeOldest() {
        PacketHeader header = unacknowledged.remove();
        storedPackets--;
        windowBytes -= weightOf(header);
        sink.acknowledge(header);
        return next == null
                ? PipelineAck.success(header.sequence())
                : nextAcks.remove().relayed();
    }

    private void resumeIfWanted() {
        if (!exchange.isOver() && wantsPackets()) {
            link.resume();
        }
    }

    /** A client that does not read its acknowledgements is not read from either. */
    private boolean wantsPackets() {
        long share = ALL_WINDOWS_BYTES / Math.max(1, exchange.station().active().get());
        return !hasLastPacket
                && nextFailure == null
                && windowBytes < Math.min(MOST_WINDOW_BYTES, share)
                && link.channel().isWritable();
    }

    private void complete(ByteBuf lastAcks) {
        if (next != null) {
            next.finish();
        }
        exchange.completeWith(lastAcks);
    }

    private void fail(PipelineAck failure) {
        if (!exchange.isOver()) {
            exchange.failWith(failure.encode(), failure.message());
            sink.abandon();
            if (next != null) {
                next.close();
            }
        }
    }

    private static long weightOf(PacketHeader header) {
        return (long) header.sumBytes() + header.dataBytes() + PACKET_OVERHEAD_BYTES;
    }
}
