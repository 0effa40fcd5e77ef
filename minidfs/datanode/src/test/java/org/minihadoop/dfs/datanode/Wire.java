package org.minihadoop.dfs.datanode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.Delimited;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.PipelineAck;
import org.minihadoop.dfs.transfer.TransferReply;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferStatus;

/** A connection to a transfer port on which a test decides every packet. */
final class Wire implements Closeable {
    private static final int STOCK_PACKET_BYTES = 126 * 512;

    private final Socket socket = new Socket();
    private final DataInputStream in;
    private ChunkChecksum checksum = ChunkChecksum.DEFAULT;
    private long sequence;

    Wire(DataNode node) throws IOException {
        socket.connect(node.address());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(20_000);
        in = new DataInputStream(socket.getInputStream());
    }

    void send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    TransferReply ask(TransferRequest request) throws IOException {
        if (request instanceof TransferRequest.WriteBlock write) {
            checksum = write.checksum();
        }
        send(request.encode());
        return reply();
    }

    TransferReply reply() throws IOException {
        return TransferReply.decode(frame());
    }

    PipelineAck ack() throws IOException {
        return PipelineAck.decode(frame());
    }

    /** A packet of {@code block} from {@code from} to {@code to}. */
    byte[] packet(byte[] block, int from, int to, boolean isLast, boolean wantsSync) {
        ByteBuffer data = ByteBuffer.wrap(block, from, to - from);
        int sumBytes = checksum.sumBytes(to - from);
        ByteBuffer packet = ByteBuffer.allocate(PacketHeader.BYTES + sumBytes + to - from);
        new PacketHeader(from, sequence++, sumBytes, to - from, isLast, wantsSync).writeTo(packet);
        checksum.compute(data, packet);
        return packet.put(data).array();
    }

    /** Sends packets as a stock client cuts them, and waits for their acknowledgements. */
    void write(byte[] block, int from, int to) throws IOException {
        long first = sequence;
        for (int start = from; start < to; start += STOCK_PACKET_BYTES) {
            send(packet(block, start, Math.min(to, start + STOCK_PACKET_BYTES), false, false));
        }
        for (long expected = first; expected < sequence; expected++) {
            PipelineAck ack = ack();
            ack.requireSuccess();
            assertThat(ack.sequence()).isEqualTo(expected);
        }
    }

    void sync(byte[] block, int length) throws IOException {
        send(packet(block, length, length, false, true));
        ack().requireSuccess();
    }

    void finish(byte[] block, int length) throws IOException {
        send(packet(block, length, length, true, false));
        ack().requireSuccess();
    }

    /** Checks the sums, and leaves the connection ready for another request. */
    byte[] read(TransferRequest.ReadBlock request) throws IOException {
        TransferReply.ReadStart start =
                ask(request).requireSuccess().readStart().orElseThrow();
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        for (long expected = 0; ; expected++) {
            ByteBuffer prefix = ByteBuffer.wrap(in.readNBytes(PacketHeader.PREFIX_BYTES));
            ByteBuffer packet =
                    ByteBuffer.allocate(PacketHeader.packetBytes(prefix)).put(prefix);
            in.readFully(packet.array(), packet.position(), packet.remaining());
            PacketHeader header = PacketHeader.readFrom(packet.clear());
            assertThat(header.sequence()).isEqualTo(expected);
            assertThat(header.isLast()).isEqualTo(header.dataBytes() == 0);
            if (header.isLast()) {
                send(TransferStatus.CHECKSUM_OK.encodeAsReadOutcome());
                int skipped = (int) (request.offset() - start.offset());
                assertThat(received.size()).isGreaterThanOrEqualTo(skipped + (int) request.length());
                return Arrays.copyOfRange(received.toByteArray(), skipped, skipped + (int) request.length());
            }
            int dataStart = packet.position() + header.sumBytes();
            start.checksum()
                    .verify(packet.slice(dataStart, header.dataBytes()), packet.limit(dataStart), header.offset());
            received.write(packet.array(), dataStart, header.dataBytes());
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private ByteBuffer frame() throws IOException {
        ByteBuffer start = ByteBuffer.allocate(Integer.BYTES);
        int frameBytes = Delimited.UNKNOWN;
        while (frameBytes == Delimited.UNKNOWN) {
            frameBytes =
                    Delimited.frameBytes(start.put(in.readByte()).duplicate().flip());
        }
        byte[] frame = Arrays.copyOf(start.array(), frameBytes);
        in.readFully(frame, start.position(), frameBytes - start.position());
        return ByteBuffer.wrap(frame);
    }
}
