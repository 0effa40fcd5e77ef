package org.minihadoop.dfs.client.reading;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.client.connection.DataNodeConnection;
import org.minihadoop.dfs.client.connection.PacketBuffers;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferStatus;

/** Reads a range of one replica, a packet at a time. No byte is given out before its checksum has been checked. */
final class BlockReader implements AutoCloseable {
    private static final ChunkChecksum UNCHECKED = new ChunkChecksum(ChecksumType.NULL, 1);

    /** The bytes of a file from one position up to another. */
    record Range(long from, long to, boolean isVerified) {}

    private final ClusterLink link;
    private final DataNodeConnection connection;
    private final ChunkChecksum checksum;
    private final long blockStart;
    /** This and the next are offsets in the block. */
    private final long end;

    private long received;
    private ByteBuffer packet;
    private boolean holdsConnection = true;

    private BlockReader(
            ClusterLink link, DataNodeConnection connection, TransferReply.ReadStart start, long blockStart, long end) {
        this.link = link;
        this.connection = connection;
        this.blockStart = blockStart;
        this.end = end;
        checksum = start.checksum();
        received = start.offset();
        packet = link.buffers().take().limit(0);
    }

    /** Asks for as much of the range as lies in the block, and reads the first packet. */
    static BlockReader open(ClusterLink link, DataNodeConnection connection, LocatedBlock block, Range range)
            throws IOException {
        long offset = range.from() - block.offset();
        long end = Math.min(range.to(), block.end()) - block.offset();
        Optional<TransferReply.ReadStart> start = connection
                .ask(new TransferRequest.ReadBlock(link.accessTo(block), offset, end - offset, range.isVerified()))
                .requireSuccess()
                .readStart();
        if (start.isEmpty() || start.get().offset() > offset) {
            throw new ClusterException(ErrorCode.FAILED, "It answered a read with the wrong range.");
        }
        ChunkChecksum checksum = range.isVerified() ? start.get().checksum() : UNCHECKED;
        TransferReply.ReadStart first =
                new TransferReply.ReadStart(checksum, start.get().offset());
        BlockReader reader = new BlockReader(link, connection, first, block.offset(), end);
        try {
            reader.bytesFrom(range.from());
            return reader;
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    /** Whether going on to this position of the file is cheaper than a new request. */
    boolean reaches(long position) {
        long offset = position - blockStart;
        return offset >= received - packet.remaining() && offset < Math.min(end, received + PacketBuffers.BYTES);
    }

    /** At least one byte from a position that this {@link #reaches}. The caller consumes what it wants of them. */
    ByteBuffer bytesFrom(long position) throws IOException {
        long offset = position - blockStart;
        while (received <= offset) {
            receivePacket();
        }
        return packet.position(packet.limit() - (int) (received - offset));
    }

    @Override
    public void close() {
        if (holdsConnection) {
            connection.close();
        }
        link.buffers().giveBack(packet);
    }

    private void receivePacket() throws IOException {
        PacketHeader header = connection.nextPacketHeader();
        if (header.offset() != received || header.dataBytes() == 0) {
            throw new ClusterException(ErrorCode.FAILED, "Its replica ends at byte " + received + " of " + end + ".");
        }
        int bytes = header.sumBytes() + header.dataBytes();
        if (bytes > packet.capacity()) {
            packet = ByteBuffer.allocate(bytes);
        }
        connection.readFully(packet.clear().limit(bytes));
        checksum.verify(packet.position(header.sumBytes()), packet.slice(0, header.sumBytes()), received);
        // The node sends whole chunks, and so perhaps more than was asked for.
        received = Math.min(header.endOffset(), end);
        packet.limit(bytes - (int) (header.endOffset() - received));
        if (received == end) {
            releaseConnection();
        }
    }

    private void releaseConnection() {
        try {
            if (connection.nextPacketHeader().isLast()) {
                connection.send(TransferStatus.CHECKSUM_OK.encodeAsReadOutcome());
                link.dataNodes().giveBack(connection);
                holdsConnection = false;
            }
        } catch (IOException e) {
            // The data is all here and checked. Only the connection is lost.
        }
    }
}
