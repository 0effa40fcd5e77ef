package org.minihadoop.dfs.client.writing;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.client.connection.DataNodeConnection;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.PipelineAck;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;

/**
 * One attempt to send a block down a chain of DataNodes. It has no thread: acknowledgements are read when the writer
 * needs them, or has to wait anyway. Packets may go out before the chain has answered that it is set up.
 */
final class Pipeline implements AutoCloseable {
    /** Each node waits longer than the next, so that a silent node is blamed by its neighbour and not by the client. */
    private static final Duration TIMEOUT_PER_NODE = Duration.ofSeconds(5);

    private final ClusterLink link;
    private final List<DataNodeId> nodes;
    private final DataNodeConnection connection;
    private boolean isSetUp;
    private long sent;
    private long acknowledged;

    private Pipeline(ClusterLink link, List<DataNodeId> nodes, DataNodeConnection connection) {
        this.link = link;
        this.nodes = nodes;
        this.connection = connection;
    }

    static Pipeline open(ClusterLink link, List<DataNodeId> nodes, WriteBlock request, boolean mayReuse)
            throws IOException {
        DataNodeConnection connection = null;
        try {
            connection = mayReuse
                    ? link.dataNodes().reuseOrConnect(nodes.get(0))
                    : link.dataNodes().connect(nodes.get(0));
            connection.setTimeout(link.config().socketTimeout().plus(TIMEOUT_PER_NODE.multipliedBy(nodes.size() - 1)));
            connection.send(request.encode());
            return new Pipeline(link, nodes, connection);
        } catch (IOException e) {
            if (connection != null) {
                connection.close();
            }
            throw blame(nodes.get(0), e);
        }
    }

    /** Whether a failure may mean no more than that the node had closed an idle connection. */
    boolean mayBeStale() {
        return connection.isReused() && !isSetUp;
    }

    /** How many packets have been sent and not acknowledged. */
    int inFlight() {
        return (int) (sent - acknowledged);
    }

    void send(Packet packet) throws IOException {
        transmit(packet.encode(sent++));
    }

    /** Ends the block, and has every node sync it before it answers. */
    void sendEnd(long blockLength) throws IOException {
        transmit(new PacketHeader(blockLength, sent++, 0, 0, true, true));
    }

    void sendKeepAlive() throws IOException {
        transmit(PacketHeader.KEEP_ALIVE);
        try {
            readWhatHasArrived();
        } catch (IOException e) {
            throw blame(nodes.get(0), e);
        }
    }

    /** Waits until the chain is set up, and no more than so many packets are in flight. */
    void await(int mostInFlight) throws IOException {
        try {
            while (!isSetUp || inFlight() > mostInFlight) {
                readAnswer();
            }
        } catch (IOException e) {
            throw blame(nodes.get(0), e);
        }
    }

    /** After the block's end has been acknowledged, the connection can carry another request. */
    void release() {
        connection.setTimeout(link.config().socketTimeout());
        link.dataNodes().giveBack(connection);
    }

    @Override
    public void close() {
        connection.close();
    }

    private void transmit(PacketHeader empty) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(PacketHeader.BYTES);
        empty.writeTo(bytes);
        transmit(bytes.flip());
    }

    private void transmit(ByteBuffer bytes) throws IOException {
        try {
            while (!trySend(bytes)) {
                connection.awaitEither();
                readWhatHasArrived();
            }
        } catch (IOException e) {
            throw blame(nodes.get(0), e);
        }
    }

    private boolean trySend(ByteBuffer bytes) throws IOException {
        try {
            return connection.trySend(bytes);
        } catch (IOException broken) {
            // Before it hung up, the first node may have said which node failed.
            readWhatHasArrived();
            throw broken;
        }
    }

    private void readWhatHasArrived() throws IOException {
        while (connection.hasInput()) {
            readAnswer();
        }
    }

    private void readAnswer() throws IOException {
        if (isSetUp) {
            accept(PipelineAck.decode(connection.nextMessage()));
        } else {
            accept(TransferReply.decode(connection.nextMessage()));
        }
    }

    private void accept(TransferReply reply) throws IOException {
        isSetUp = true;
        try {
            reply.requireSuccess();
        } catch (ClusterException e) {
            DataNodeId named = nodes.stream()
                    .filter(node -> node.name().equals(reply.firstBadNode()))
                    .findFirst()
                    .orElse(nodes.get(0));
            throw new NodeFailure(named, e);
        }
    }

    private void accept(PipelineAck ack) throws IOException {
        try {
            ack.requireSuccess();
        } catch (ClusterException e) {
            throw new NodeFailure(nodes.get(Math.min(ack.failedNode().orElse(0), nodes.size() - 1)), e);
        }
        if (ack.sequence() != PacketHeader.KEEP_ALIVE_SEQUENCE) {
            if (ack.sequence() != acknowledged || ack.statuses().size() != nodes.size()) {
                throw new IOException("it answered packet " + acknowledged + " with " + ack);
            }
            acknowledged++;
        }
    }

    private static IOException blame(DataNodeId node, IOException failure) {
        return failure instanceof NodeFailure || failure instanceof InterruptedIOException
                ? failure
                : new NodeFailure(node, failure);
    }
}
