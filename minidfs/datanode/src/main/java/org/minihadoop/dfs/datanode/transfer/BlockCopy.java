package org.minihadoop.dfs.datanode.transfer;

import io.netty.channel.EventLoop;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.datanode.replica.ReplicaSnapshot;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.BlockTokens;
import org.minihadoop.dfs.transfer.PipelineAck;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;

/** Sends a whole replica down a pipeline of other nodes, as a client would write it. They check its sums. */
final class BlockCopy implements NextNode.Answers, PacketPump.Progress {
    /** {@code takesUnfinished} says whether a replica that is still being written will do. */
    record Order(Block block, List<ReplicaLocation> targets, Throttle throttle, boolean takesUnfinished) {}

    private final Station station;
    private final Order order;
    private final ReplicaSnapshot snapshot;
    private final NextNode next;
    private final CompletableFuture<Void> outcome = new CompletableFuture<>();
    private @Nullable PacketPump pump;
    private int unacknowledged;
    private boolean hasSentLast;
    private boolean hasFailed;

    private BlockCopy(Station station, Order order, ReplicaSnapshot snapshot) {
        this.station = station;
        this.order = order;
        this.snapshot = snapshot;
        this.next = new NextNode(
                station, order.targets().get(0).node(), order.targets().size() - 1, this);
    }

    /** A client waits for this one, so it is not throttled. */
    static CompletableFuture<Void> forPipeline(Station station, EventLoop loop, TransferRequest.TransferBlock request) {
        return run(station, loop, new Order(request.access().block(), request.targets(), new Throttle(0), true));
    }

    /** Completes when every target has the replica on disk. */
    static CompletableFuture<Void> run(Station station, EventLoop loop, Order order) {
        station.active().incrementAndGet();
        return Futures.supply(station.disks().readThreads(), () -> open(station.disks(), order))
                .thenComposeAsync(snapshot -> new BlockCopy(station, order, snapshot).start(loop), loop)
                .whenComplete((done, failure) -> station.active().decrementAndGet());
    }

    @Override
    public void onReply(TransferReply reply) {
        try {
            reply.requireSuccess();
            PacketSource.Range whole = new PacketSource.Range(0, snapshot.length(), true);
            pump = new PacketPump(
                    next.link(),
                    station.disks(),
                    new PacketSource(snapshot, whole, station.disks().sink()),
                    this);
            pump.prepareNext();
        } catch (ClusterException refusal) {
            fail(refusal);
        }
    }

    @Override
    public long beforeBatch(PacketSource.Batch batch) {
        for (int i = 0; i < batch.packets(); i++) {
            next.expectAck();
        }
        unacknowledged += batch.packets();
        hasSentLast = batch.isLast();
        return order.throttle().chargeNanos(batch.dataBytes());
    }

    @Override
    public void onAck(PipelineAck ack) {
        try {
            ack.requireSuccess();
            if (--unacknowledged == 0 && hasSentLast) {
                next.finish();
                outcome.complete(null);
            }
        } catch (ClusterException failure) {
            fail(failure);
        }
    }

    @Override
    public void onUnreadable(ClusterException cause) {
        fail(cause);
    }

    private static ReplicaSnapshot open(Disks disks, Order order) throws IOException {
        if (order.targets().isEmpty()) {
            throw new ClusterException(ErrorCode.INVALID_ARGUMENT, "A copy of " + order.block() + " needs a target.");
        }
        ReplicaSnapshot snapshot = disks.reads().open(order.block());
        if (!snapshot.isFinalized() && !order.takesUnfinished()) {
            snapshot.close();
            throw new ClusterException(ErrorCode.FAILED, order.block() + " is being written.");
        }
        return snapshot;
    }

    private CompletableFuture<Void> start(EventLoop loop) {
        Block block = order.block().withGenerationStamp(snapshot.stamp()).withLength(snapshot.length());
        Token token = station.tokens().issue(Identity.operatingSystemUser(), block.id(), BlockTokens.Right.COPY);
        next.open(
                loop,
                new WriteBlock(
                        new TransferRequest.Access(block, token, ""),
                        snapshot.isFinalized() ? WriteStage.COPY_FINISHED : WriteStage.COPY_UNFINISHED,
                        TransferRequest.Pipeline.of(order.targets()),
                        TransferRequest.Progress.NEW_BLOCK,
                        snapshot.checksum()));
        return outcome;
    }

    private void fail(ClusterException cause) {
        if (hasFailed) {
            return;
        }
        hasFailed = true;
        next.close();
        if (pump == null) {
            PacketPump.close(snapshot);
        } else {
            pump.stop();
        }
        station.disks().readThreads().execute(() -> {
            // The bytes may have been bad before they left. If so, the NameNode must not pick this source again.
            if (cause.is(ErrorCode.BAD_CHECKSUM)) {
                station.disks().reads().scan(order.block().id());
            }
            outcome.completeExceptionally(cause);
        });
    }
}
