package org.minihadoop.common.rpc;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.ExtensionRegistryLite;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** The unit of IPC in both directions: a length, then messages that each carry a length of their own. */
public final class Frame {
    private final CodedInputStream messages;

    /** Takes the bytes after the frame's length. */
    public Frame(byte[] body) {
        this.messages = CodedInputStream.newInstance(body);
    }

    public static int checkLength(int length, int limit) throws ClusterException {
        if (length < 0 || length > limit) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "An RPC message of " + Integer.toUnsignedString(length) + " bytes is over the limit of " + limit
                            + ". Check that the address is an RPC port, or send less in one call.");
        }
        return length;
    }

    static Frame readFrom(DataInputStream in, int limit) throws IOException {
        byte[] body = new byte[checkLength(in.readInt(), limit)];
        in.readFully(body);
        return new Frame(body);
    }

    static byte[] encode(MessageLite... messages) {
        int length = 0;
        for (MessageLite message : messages) {
            length += CodedOutputStream.computeMessageSizeNoTag(message);
        }
        byte[] frame = new byte[Integer.BYTES + length];
        ByteBuffer.wrap(frame).putInt(length);
        CodedOutputStream out = CodedOutputStream.newInstance(frame, Integer.BYTES, length);
        try {
            for (MessageLite message : messages) {
                out.writeMessageNoTag(message);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return frame;
    }

    <M extends MessageLite> M read(Parser<M> parser) throws ClusterException {
        try {
            M message = messages.readMessage(parser, ExtensionRegistryLite.getEmptyRegistry());
            if (!message.isInitialized()) {
                throw new IOException(message.getClass().getSimpleName() + " lacks a required field.");
            }
            return message;
        } catch (IOException e) {
            throw new ClusterException(ErrorCode.MALFORMED_REQUEST, "Malformed RPC message: " + e.getMessage(), e);
        }
    }
}
