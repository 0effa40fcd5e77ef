package org.minihadoop.common.error;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** An expected failure. Its message names the cause and the next step, and is all that a user is shown. */
public final class ClusterException extends IOException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    public ClusterException(ErrorCode code, String message) {
        this(code, message, null);
    }

    public ClusterException(ErrorCode code, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
    }

    /** Classes any failure, looking through the wrappers that futures and streams put around it. */
    public static ClusterException from(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean isWrapper = failure instanceof CompletionException
                || failure instanceof ExecutionException
                || failure instanceof UncheckedIOException;
        if (isWrapper && cause != null) {
            return from(cause);
        }
        if (failure instanceof ClusterException known) {
            return known;
        }
        if (failure instanceof IOException io) {
            return new ClusterException(ErrorCode.FAILED, IoMessages.describe(io), failure);
        }
        if (failure instanceof BadInputException bad) {
            return new ClusterException(ErrorCode.INVALID_ARGUMENT, bad.getMessage(), failure);
        }
        return new ClusterException(ErrorCode.INTERNAL, "Internal error: " + failure, failure);
    }

    public ErrorCode code() {
        return code;
    }

    public boolean is(ErrorCode other) {
        return code == other;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
