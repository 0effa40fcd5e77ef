package org.minihadoop.dfs.transfer;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.wire.PacketHeaderProto;

/**
 * What precedes a packet's sums and data. On the wire it is a prefix of two lengths, then a message.
 *
 * @param offset where the data goes in the block
 * @param isLast whether the block ends here
 * @param wantsSync whether the acknowledgement waits for the disk
 */
public record PacketHeader(long offset, long sequence, int sumBytes, int dataBytes, boolean isLast, boolean wantsSync) {
    /** The two lengths, which are enough to tell how long the rest is. */
    public static final int PREFIX_BYTES = Integer.BYTES + Short.BYTES;

    /** What {@link #writeTo} writes, always. A header from Hadoop may be shorter. */
    public static final int BYTES = PREFIX_BYTES + 27;

    public static final int MAX_PACKET_BYTES = 16 * 1024 * 1024;

    /** The sequence number of a packet that only keeps an idle pipeline open. */
    public static final long KEEP_ALIVE_SEQUENCE = -1;

    public static final PacketHeader KEEP_ALIVE = new PacketHeader(0, KEEP_ALIVE_SEQUENCE, 0, 0, false, false);

    /** The empty packet that ends a read or a block. */
    public static PacketHeader last(long offset, long sequence) {
        return new PacketHeader(offset, sequence, 0, 0, true, false);
    }

    /** The length of the header that starts at the buffer's position, of which only the prefix need be there. */
    public static int headerBytes(ByteBuffer prefix) {
        return PREFIX_BYTES + Short.toUnsignedInt(prefix.getShort(prefix.position() + Integer.BYTES));
    }

    /** The length of the whole packet that starts at the buffer's position; only the prefix need be there. */
    public static int packetBytes(ByteBuffer prefix) throws ClusterException {
        long bodyBytes = bodyBytes(prefix);
        if (bodyBytes < 0 || bodyBytes > MAX_PACKET_BYTES) {
            throw malformed("A packet claims " + bodyBytes + " bytes, and the limit is " + MAX_PACKET_BYTES + ".");
        }
        return headerBytes(prefix) + (int) bodyBytes;
    }

    /** Consumes the {@link #headerBytes} of a header, leaving the buffer at the packet's sums. */
    public static PacketHeader readFrom(ByteBuffer buffer) throws IOException {
        int headerBytes = headerBytes(buffer);
        int bodyBytes = packetBytes(buffer) - headerBytes;
        byte[] message = new byte[headerBytes - PREFIX_BYTES];
        buffer.position(buffer.position() + PREFIX_BYTES).get(message);
        PacketHeaderProto proto = PacketHeaderProto.parseFrom(message);
        int dataBytes = proto.getDataBytes();
        if (dataBytes < 0 || dataBytes > bodyBytes || proto.getOffset() < 0) {
            throw malformed("A packet of " + bodyBytes + " bytes claims " + dataBytes + " bytes of data at offset "
                    + proto.getOffset() + ".");
        }
        return new PacketHeader(
                proto.getOffset(),
                proto.getSequence(),
                bodyBytes - dataBytes,
                dataBytes,
                proto.getLast(),
                proto.getSync());
    }

    public void writeTo(ByteBuffer buffer) {
        byte[] message = PacketHeaderProto.newBuilder()
                .setOffset(offset)
                .setSequence(sequence)
                .setLast(isLast)
                .setDataBytes(dataBytes)
                .setSync(wantsSync)
                .build()
                .toByteArray();
        buffer.putInt(Integer.BYTES + sumBytes + dataBytes)
                .putShort((short) message.length)
                .put(message);
    }

    public long endOffset() {
        return offset + dataBytes;
    }

    public boolean isKeepAlive() {
        return sequence == KEEP_ALIVE_SEQUENCE;
    }

    /** The first length counts itself, the sums and the data, but not the message. */
    private static long bodyBytes(ByteBuffer prefix) {
        return (long) prefix.getInt(prefix.position()) - Integer.BYTES;
    }

    private static ClusterException malformed(String message) {
        return new ClusterException(ErrorCode.MALFORMED_REQUEST, message);
    }
}
