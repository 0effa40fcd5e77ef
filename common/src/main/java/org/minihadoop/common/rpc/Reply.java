package org.minihadoop.common.rpc;

import com.google.protobuf.MessageLite;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.wire.CallHeaderProto;
import org.minihadoop.common.wire.ReplyHeaderProto;
import org.minihadoop.common.wire.ReplyHeaderProto.Status;

/** The bytes that a server sends in answer to one frame, perhaps none, and whether it then hangs up. */
public record Reply(byte[] bytes, boolean endsConnection) {
    static final Reply NONE = new Reply(new byte[0], false);

    private static final int DETAIL_APPLICATION = 1;
    private static final int DETAIL_NO_SUCH_METHOD = 2;
    private static final int DETAIL_NO_SUCH_PROTOCOL = 3;
    private static final int DETAIL_BAD_HEADER = 12;
    private static final int DETAIL_UNAUTHORIZED = 15;

    /** Fails every call on the connection, and ends it. */
    public static Reply refusal(ClusterException failure) {
        boolean unauthorized = failure.is(ErrorCode.ACCESS_DENIED) || failure.is(ErrorCode.INVALID_TOKEN);
        ReplyHeaderProto.Builder header = ReplyHeaderProto.newBuilder()
                .setCallId(Ipc.REFUSAL_CALL_ID)
                .setStatus(Status.CONNECTION_FAILED)
                .setDetail(unauthorized ? DETAIL_UNAUTHORIZED : DETAIL_BAD_HEADER);
        return new Reply(encodeFailure(header, failure), true);
    }

    static Reply success(CallHeaderProto call, MessageLite result) {
        return new Reply(Frame.encode(headerFor(call, Status.SUCCESS).build(), result), false);
    }

    static Reply failure(CallHeaderProto call, ClusterException failure) {
        int detail = switch (failure.code()) {
            case NO_SUCH_METHOD -> DETAIL_NO_SUCH_METHOD;
            case NO_SUCH_PROTOCOL -> DETAIL_NO_SUCH_PROTOCOL;
            default -> DETAIL_APPLICATION;
        };
        return new Reply(encodeFailure(headerFor(call, Status.CALL_FAILED).setDetail(detail), failure), false);
    }

    /** The failure that a header reports. Of an Apache server's message it keeps the words and drops the stack trace. */
    static ClusterException decodeFailure(ReplyHeaderProto header) {
        for (ErrorCode code : ErrorCode.values()) {
            if (code.name().equals(header.getErrorCode())) {
                return new ClusterException(code, header.getMessage());
            }
        }
        int trace = header.getMessage().indexOf("\n\tat ");
        String message = trace < 0 ? header.getMessage() : header.getMessage().substring(0, trace);
        return new ClusterException(
                ErrorCode.ofExceptionName(header.getExceptionName()).orElse(ErrorCode.FAILED),
                message.isBlank() ? header.getExceptionName() : message.strip());
    }

    private static ReplyHeaderProto.Builder headerFor(CallHeaderProto call, Status status) {
        return ReplyHeaderProto.newBuilder()
                .setCallId(call.getCallId())
                .setStatus(status)
                .setClientId(call.getClientId())
                .setRetryCount(call.getRetryCount());
    }

    private static byte[] encodeFailure(ReplyHeaderProto.Builder header, ClusterException failure) {
        return Frame.encode(header.setIpcVersion(Ipc.VERSION)
                .setExceptionName(failure.code().exceptionName())
                .setErrorCode(failure.code().name())
                .setMessage(failure.getMessage())
                .build());
    }
}
