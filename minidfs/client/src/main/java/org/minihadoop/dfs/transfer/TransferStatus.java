package org.minihadoop.dfs.transfer;

import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.wire.ReadOutcomeProto;
import org.minihadoop.dfs.wire.TransferStatusProto;

/** How a request, a packet or a read went. They are in the order of their numbers on the wire. */
public enum TransferStatus {
    SUCCESS,
    FAILED,
    BAD_CHECKSUM,
    INVALID,
    EXISTS,
    BAD_TOKEN,
    CHECKSUM_OK,
    UNSUPPORTED,
    RESTARTING;

    private static final TransferStatus[] BY_NUMBER = values();

    public static TransferStatus of(ClusterException failure) {
        return switch (failure.code()) {
            case BAD_CHECKSUM -> BAD_CHECKSUM;
            case INVALID_TOKEN -> BAD_TOKEN;
            case UNSUPPORTED -> UNSUPPORTED;
            default -> FAILED;
        };
    }

    static TransferStatus fromProto(TransferStatusProto proto) {
        return BY_NUMBER[proto.getNumber()];
    }

    /** What a reader sends after a read's last packet, if it wants to use the connection again. */
    public byte[] encodeAsReadOutcome() {
        return Delimited.encode(
                ReadOutcomeProto.newBuilder().setStatus(toProto()).build());
    }

    ClusterException toException(String message) {
        ErrorCode code = switch (this) {
            case BAD_CHECKSUM -> ErrorCode.BAD_CHECKSUM;
            case BAD_TOKEN -> ErrorCode.INVALID_TOKEN;
            case UNSUPPORTED -> ErrorCode.UNSUPPORTED;
            case SUCCESS, FAILED, INVALID, EXISTS, CHECKSUM_OK, RESTARTING -> ErrorCode.FAILED;
        };
        return new ClusterException(code, message.isEmpty() ? "The DataNode answered " + this + "." : message);
    }

    TransferStatusProto toProto() {
        return TransferStatusProto.forNumber(ordinal());
    }
}
