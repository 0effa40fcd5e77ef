package org.minihadoop.dfs.datanode.transfer;

import io.netty.buffer.ByteBuf;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.transfer.PipelineAck;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;

/** The rest of a pipeline, seen from the node before it. If the next node cannot be heard, it is said to have failed. */
final class NextNode implements Link.Listener {
    // Each node waits longer than the one after it, so the first to give up is the neighbour of the silent one.
    private static final Duration PATIENCE_PER_NODE = Duration.ofSeconds(5);

    /** Hears one reply, and then if that was a success the acknowledgements, up to the first failure. */
    interface Answers {
        void onReply(TransferReply reply);

        void onAck(PipelineAck ack);

        /** No more acknowledgements are ready for now. */
        default void onAcksDrained() {}
    }

    private final Station station;
    private final DataNodeId node;
    private final Answers answers;
    private final Duration patience;
    private @Nullable Link link;
    private boolean hasReplied;
    private boolean isClosed;
    private int unanswered;

    NextNode(Station station, DataNodeId node, int nodesAfterIt, Answers answers) {
        this.station = station;
        this.node = node;
        this.answers = answers;
        this.patience = station.config().replyTimeout().plus(PATIENCE_PER_NODE.multipliedBy(nodesAfterIt));
    }

    void open(EventLoop loop, WriteBlock request) {
        station.links()
                .borrow(
                        loop,
                        node.transferAddress(),
                        connected -> {
                            if (isClosed) {
                                connected.close();
                                return;
                            }
                            link = connected;
                            connected.handTo(this, patience);
                            connected.send(request.encode());
                            connected.resume();
                        },
                        this::onBroken);
    }

    /** The connection, once there has been a reply. */
    Link link() {
        return Objects.requireNonNull(link);
    }

    /** A packet is being written to the link, and is due an answer. */
    void expectAck() {
        if (unanswered++ == 0) {
            link().waitAtMost(patience);
        }
    }

    /** After the last acknowledgement, the connection can serve another block. */
    void finish() {
        if (!isClosed) {
            isClosed = true;
            station.links().giveBack(link(), node.transferAddress());
        }
    }

    void close() {
        if (!isClosed && link != null) {
            link.close();
        }
        isClosed = true;
    }

    @Override
    public void onFrame(ByteBuf frame) throws IOException {
        if (hasReplied) {
            PipelineAck ack = PipelineAck.decode(frame.nioBuffer());
            unanswered--;
            settle(ack.failedNode().isEmpty());
            answers.onAck(ack);
        } else {
            TransferReply reply = TransferReply.decode(frame.nioBuffer());
            hasReplied = true;
            settle(reply.isSuccess());
            answers.onReply(reply.isSuccess() ? reply : reply.from(node.name()));
        }
    }

    @Override
    public void onLull() {
        answers.onAcksDrained();
    }

    @Override
    public void onBroken(ClusterException cause) {
        if (isClosed) {
            return;
        }
        close();
        ClusterException failure = new ClusterException(
                ErrorCode.UNREACHABLE, "The DataNode " + node + " is out of reach. " + cause.getMessage());
        if (hasReplied) {
            answers.onAck(PipelineAck.failure(failure));
            answers.onAcksDrained();
        } else {
            answers.onReply(TransferReply.failure(failure).from(node.name()));
        }
    }

    private void settle(boolean succeeded) {
        if (!succeeded) {
            close();
        } else if (unanswered == 0) {
            link().waitAtMost(station.config().stallTimeout());
        }
    }
}
