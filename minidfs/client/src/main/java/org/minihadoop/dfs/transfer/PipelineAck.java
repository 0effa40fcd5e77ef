package org.minihadoop.dfs.transfer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.wire.PipelineAckProto;
import org.minihadoop.dfs.wire.TransferStatusProto;

/**
 * The answer to one packet.
 *
 * @param statuses one for each node from the sender on, as far as the first that failed
 * @param message why that one failed, if it is one of ours and could say
 */
public record PipelineAck(long sequence, List<TransferStatus> statuses, String message) {
    /** The sequence number of a failure that belongs to no packet. */
    public static final long NO_SEQUENCE = -2;

    public static PipelineAck success(long sequence) {
        return new PipelineAck(sequence, List.of(TransferStatus.SUCCESS), "");
    }

    public static PipelineAck failure(ClusterException cause) {
        return new PipelineAck(NO_SEQUENCE, List.of(TransferStatus.of(cause)), cause.getMessage());
    }

    /** Consumes a whole {@link Delimited} frame. */
    public static PipelineAck decode(ByteBuffer frame) throws IOException {
        PipelineAckProto proto = Delimited.decode(frame, PipelineAckProto.parser());
        List<TransferStatus> statuses = new ArrayList<>(proto.getStatusesCount());
        for (TransferStatusProto status : proto.getStatusesList()) {
            statuses.add(TransferStatus.fromProto(status));
        }
        return new PipelineAck(proto.getSequence(), statuses, proto.getMessage());
    }

    public byte[] encode() {
        PipelineAckProto.Builder proto = PipelineAckProto.newBuilder().setSequence(sequence);
        for (TransferStatus status : statuses) {
            proto.addStatuses(status.toProto());
        }
        if (!message.isEmpty()) {
            proto.setMessage(message);
        }
        return Delimited.encode(proto.build());
    }

    /** This answer as the node before its sender passes it on, having succeeded itself. */
    public PipelineAck relayed() {
        List<TransferStatus> longer = new ArrayList<>(statuses.size() + 1);
        longer.add(TransferStatus.SUCCESS);
        longer.addAll(statuses);
        return new PipelineAck(sequence, longer, message);
    }

    /** The place in the pipeline of the first node that failed. */
    public OptionalInt failedNode() {
        for (int node = 0; node < statuses.size(); node++) {
            if (statuses.get(node) != TransferStatus.SUCCESS) {
                return OptionalInt.of(node);
            }
        }
        return OptionalInt.empty();
    }

    public void requireSuccess() throws ClusterException {
        OptionalInt failed = failedNode();
        if (failed.isPresent()) {
            throw statuses.get(failed.getAsInt()).toException(message);
        }
    }
}
