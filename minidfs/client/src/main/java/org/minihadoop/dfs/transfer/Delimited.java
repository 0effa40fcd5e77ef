package org.minihadoop.dfs.transfer;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The framing of everything on the transfer port but packets: a message after its length as a varint. */
public final class Delimited {
    public static final int MAX_MESSAGE_BYTES = 128 * 1024;

    /** What {@link #frameBytes} answers when the length has not all arrived. */
    public static final int UNKNOWN = -1;

    private static final int MAX_LENGTH_BYTES = 3;
    private static final int BITS_PER_LENGTH_BYTE = 7;

    private Delimited() {}

    /** The size, with its length, of the message that starts at the buffer's position. The buffer does not move. */
    public static int frameBytes(ByteBuffer buffer) throws ClusterException {
        int length = 0;
        for (int i = 0; i < MAX_LENGTH_BYTES && length <= MAX_MESSAGE_BYTES; i++) {
            if (i == buffer.remaining()) {
                return UNKNOWN;
            }
            byte next = buffer.get(buffer.position() + i);
            length |= (next & Byte.MAX_VALUE) << (BITS_PER_LENGTH_BYTE * i);
            if (next >= 0 && length <= MAX_MESSAGE_BYTES) {
                return i + 1 + length;
            }
        }
        throw new ClusterException(
                ErrorCode.LIMIT_EXCEEDED,
                "A block transfer message is over the limit of " + MAX_MESSAGE_BYTES + " bytes.");
    }

    /** Consumes a frame that is wholly in the buffer. */
    static <M> M decode(ByteBuffer buffer, Parser<M> parser) throws IOException {
        int end = buffer.position() + frameBytes(buffer);
        byte lengthByte;
        do {
            lengthByte = buffer.get();
        } while (lengthByte < 0);
        byte[] message = new byte[end - buffer.position()];
        buffer.get(message);
        return parser.parseFrom(message);
    }

    static byte[] encode(MessageLite message) {
        byte[] frame = new byte[CodedOutputStream.computeMessageSizeNoTag(message)];
        try {
            CodedOutputStream.newInstance(frame).writeMessageNoTag(message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return frame;
    }
}
