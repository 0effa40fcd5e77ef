package org.minihadoop.dfs.client.connection;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.transfer.Delimited;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;

/**
 * A socket to a DataNode's transfer port, for one thread at a time. It waits in a selector, as a blocking channel has
 * no timeout. Only an interrupt of the thread gives an {@link InterruptedIOException}.
 */
public final class DataNodeConnection implements AutoCloseable {
    private static final int INBOX_BYTES = 8192;

    private final DataNodeId node;
    private final SocketChannel channel;
    private final SelectionKey key;
    private long timeoutMillis;
    private ByteBuffer inbox = ByteBuffer.allocate(INBOX_BYTES).flip();
    private boolean reused;

    private DataNodeConnection(DataNodeId node, SocketChannel channel, Selector selector) throws IOException {
        this.node = node;
        this.channel = channel;
        key = channel.configureBlocking(false).register(selector, 0);
    }

    static DataNodeConnection open(DataNodeId node, Duration timeout) throws IOException {
        return Resources.open(resources -> {
            SocketChannel channel =
                    resources.add(SocketChannel.open()).setOption(StandardSocketOptions.TCP_NODELAY, true);
            DataNodeConnection connection = new DataNodeConnection(node, channel, resources.add(Selector.open()));
            connection.setTimeout(timeout);
            channel.connect(node.transferAddress());
            while (!channel.finishConnect()) {
                connection.await(SelectionKey.OP_CONNECT);
            }
            return connection;
        });
    }

    public void setTimeout(Duration timeout) {
        timeoutMillis = timeout.toMillis();
    }

    public boolean isReused() {
        return reused;
    }

    /** Sends a request and reads its reply, which may be a refusal. */
    public TransferReply ask(TransferRequest request) throws IOException {
        send(request.encode());
        return TransferReply.decode(nextMessage());
    }

    public void send(byte[] message) throws IOException {
        for (ByteBuffer bytes = ByteBuffer.wrap(message); !trySend(bytes); ) {
            await(SelectionKey.OP_WRITE);
        }
    }

    /** Sends what the socket has room for, and says whether that was all. */
    public boolean trySend(ByteBuffer bytes) throws IOException {
        channel.write(bytes);
        return !bytes.hasRemaining();
    }

    /** Waits until there is room to send or something to read. */
    public void awaitEither() throws IOException {
        await(SelectionKey.OP_WRITE | SelectionKey.OP_READ);
    }

    /** Whether something has arrived. It does not wait. */
    public boolean hasInput() throws IOException {
        if (!inbox.hasRemaining()) {
            try {
                readSome(inbox.clear());
            } finally {
                inbox.flip();
            }
        }
        return inbox.hasRemaining();
    }

    /** A buffer that starts with one whole {@link Delimited} message, for the caller to consume. */
    public ByteBuffer nextMessage() throws IOException {
        while (Delimited.frameBytes(inbox) == Delimited.UNKNOWN) {
            fill(inbox.remaining() + 1);
        }
        return fill(Delimited.frameBytes(inbox));
    }

    public PacketHeader nextPacketHeader() throws IOException {
        return PacketHeader.readFrom(fill(PacketHeader.headerBytes(fill(PacketHeader.PREFIX_BYTES))));
    }

    public void readFully(ByteBuffer into) throws IOException {
        moveSome(inbox, into);
        while (into.hasRemaining()) {
            if (readSome(into) == 0) {
                await(SelectionKey.OP_READ);
            }
        }
    }

    /** Copies as much as both buffers allow, and says how much that was. */
    public static int moveSome(ByteBuffer from, ByteBuffer into) {
        int count = Math.min(from.remaining(), into.remaining());
        into.put(into.position(), from, from.position(), count).position(into.position() + count);
        from.position(from.position() + count);
        return count;
    }

    @Override
    public void close() {
        try (channel) {
            key.selector().close();
        } catch (IOException e) {
            // Nothing that was sent is relied on until it is acknowledged.
        }
    }

    boolean leadsTo(DataNodeId other) {
        return node.transferPort() == other.transferPort() && node.ipAddress().equals(other.ipAddress());
    }

    /** False if the node has hung up, or has said something that nobody asked for. */
    boolean tryReuse() {
        reused = true;
        try {
            return !hasInput();
        } catch (IOException e) {
            return false;
        }
    }

    private ByteBuffer fill(int needed) throws IOException {
        if (inbox.remaining() < needed) {
            inbox = needed > inbox.capacity() ? ByteBuffer.allocate(needed).put(inbox) : inbox.compact();
            try {
                while (inbox.position() < needed) {
                    if (readSome(inbox) == 0) {
                        await(SelectionKey.OP_READ);
                    }
                }
            } finally {
                inbox.flip();
            }
        }
        return inbox;
    }

    private int readSome(ByteBuffer into) throws IOException {
        int count = channel.read(into);
        if (count < 0) {
            throw new EOFException("it closed the connection");
        }
        return count;
    }

    private void await(int operations) throws IOException {
        key.interestOps(operations);
        long deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
        while (key.selector().select(timeoutMillis) == 0) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("Interrupted while waiting for the DataNode at " + node);
            }
            if (System.nanoTime() - deadlineNanos >= 0) {
                throw new IOException("it was silent for " + timeoutMillis + " ms (dfs.client.socket-timeout)");
            }
        }
        key.selector().selectedKeys().clear();
    }
}
