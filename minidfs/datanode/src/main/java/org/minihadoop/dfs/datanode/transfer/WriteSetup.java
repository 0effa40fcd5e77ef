package org.minihadoop.dfs.datanode.transfer;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.datanode.replica.ReplicaWriter;
import org.minihadoop.dfs.datanode.replica.ReplicaWrites;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.PipelineAck;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;

/** Forms a pipeline: it opens the replica here while the next node does the same, and answers when both have. */
final class WriteSetup implements NextNode.Answers {
    private final Exchange exchange;
    private final WriteBlock request;
    private final Disks disks;
    private @Nullable NextNode next;
    private @Nullable ReplicaWriter writer;
    private @Nullable TransferReply localReply;
    private @Nullable TransferReply nextReply;
    private @Nullable WriteStream stream;

    WriteSetup(Exchange exchange, WriteBlock request) {
        this.exchange = exchange;
        this.request = request;
        this.disks = exchange.station().disks();
    }

    void start() {
        exchange.link().offload(disks.writeThreads(), this::openReplica, this::onOpened, this::onRefused);
        List<ReplicaLocation> downstream = request.pipeline().downstream();
        if (downstream.isEmpty()) {
            nextReply = TransferReply.SUCCESS;
        } else {
            next = new NextNode(exchange.station(), downstream.get(0).node(), downstream.size() - 1, this);
            next.open(exchange.link().loop(), request.forwarded());
        }
    }

    @Override
    public void onReply(TransferReply reply) {
        nextReply = reply;
        answerIfReady();
    }

    @Override
    public void onAck(PipelineAck ack) {
        if (stream != null) {
            stream.onNextAck(ack);
        } else {
            // No packet has been sent, so the next node was lost while this one was still opening its replica.
            onReply(TransferReply.failure(new ClusterException(ErrorCode.UNREACHABLE, ack.message()))
                    .from(request.pipeline().downstream().get(0).node().name()));
        }
    }

    @Override
    public void onAcksDrained() {
        if (stream != null) {
            stream.acknowledgeWhatIsDone();
        }
    }

    private ReplicaWriter openReplica() throws IOException {
        ReplicaWrites writes = disks.writes();
        ReplicaWriter opened = writes.open(request);
        if (request.stage() == WriteStage.RESUME_CLOSE) {
            try {
                writes.finish(opened, request.progress().acknowledgedBytes(), true);
            } finally {
                writes.abandon(opened);
            }
        }
        return opened;
    }

    private void onOpened(ReplicaWriter opened) {
        writer = opened;
        localReply = TransferReply.SUCCESS;
        answerIfReady();
    }

    private void onRefused(ClusterException cause) {
        localReply = TransferReply.failure(cause);
        answerIfReady();
    }

    private void answerIfReady() {
        if (localReply == null || nextReply == null) {
            return;
        }
        TransferReply reply = localReply.isSuccess() ? nextReply : localReply;
        if (writer == null || !reply.isSuccess() || exchange.isOver()) {
            giveUp(reply);
        } else if (request.stage() == WriteStage.RESUME_CLOSE) {
            if (next != null) {
                next.finish();
            }
            exchange.completeWith(reply.encode());
        } else {
            stream = new WriteStream(exchange, new PacketSink(exchange.link(), disks, request, writer), next);
            exchange.link().send(reply.encode());
            stream.start();
        }
    }

    private void giveUp(TransferReply reply) {
        if (next != null) {
            next.close();
        }
        ReplicaWriter opened = writer;
        if (opened != null) {
            disks.writeThreads().execute(() -> disks.writes().abandon(opened));
        }
        exchange.failWith(reply.encode(), reply.message());
    }
}
