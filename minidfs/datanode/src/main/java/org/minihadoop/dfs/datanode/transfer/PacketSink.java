package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.datanode.format.Chunks;
import org.minihadoop.dfs.datanode.replica.ReplicaWriter;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;

/** Takes a write's packets to the disk. Those that arrive while it is busy go as one batch, with one sync at most. */
final class PacketSink {
    private record Packet(PacketHeader header, Chunks chunks, ByteBuf frame) {}

    private final Link link;
    private final Disks disks;
    private final WriteBlock request;
    private final ReplicaWriter writer;
    private List<Packet> waiting = new ArrayList<>();
    private boolean isBusy;
    private boolean isAbandoned;

    PacketSink(Link link, Disks disks, WriteBlock request, ReplicaWriter writer) {
        this.link = link;
        this.disks = disks;
        this.request = request;
        this.writer = writer;
    }

    /** {@code body} is the frame's sums and data. */
    void add(PacketHeader header, ByteBuffer body, ByteBuf frame) {
        ByteBuffer sums = body.slice(body.position(), header.sumBytes());
        ByteBuffer data = body.slice(body.position() + header.sumBytes(), header.dataBytes());
        waiting.add(new Packet(header, new Chunks(header.offset(), data, sums, request.checksum()), frame.retain()));
    }

    boolean isIdle() {
        return !isBusy && waiting.isEmpty();
    }

    /** Starts on what has been added, unless it is busy. {@code onStored} is told how many packets that was. */
    void drain(IntConsumer onStored, Consumer<ClusterException> onFailure) {
        if (isBusy || waiting.isEmpty()) {
            return;
        }
        List<Packet> batch = waiting;
        waiting = new ArrayList<>();
        isBusy = true;
        link.offload(
                disks.writeThreads(),
                () -> store(batch),
                count -> {
                    release(batch);
                    if (!isAbandoned) {
                        drain(onStored, onFailure);
                        onStored.accept(count);
                    }
                },
                failure -> {
                    release(batch);
                    onFailure.accept(failure);
                });
    }

    void acknowledge(PacketHeader header) {
        writer.acknowledge(header.endOffset());
    }

    void abandon() {
        isAbandoned = true;
        waiting.forEach(packet -> packet.frame().release());
        waiting.clear();
        disks.writeThreads().execute(() -> disks.writes().abandon(writer));
    }

    private void release(List<Packet> batch) {
        batch.forEach(packet -> packet.frame().release());
        isBusy = false;
    }

    private int store(List<Packet> batch) throws IOException {
        boolean wantsSync = false;
        for (Packet packet : batch) {
            if (packet.header().dataBytes() > 0) {
                writer.append(packet.chunks());
            }
            wantsSync |= packet.header().wantsSync();
        }
        PacketHeader newest = batch.get(batch.size() - 1).header();
        if (newest.isLast()) {
            disks.writes().finish(writer, newest.endOffset(), request.stage() != WriteStage.COPY_UNFINISHED);
        } else if (wantsSync) {
            writer.sync();
        } else {
            writer.flush();
        }
        return batch.size();
    }
}
