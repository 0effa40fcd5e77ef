package org.minihadoop.mapreduce.api;

/** A mistake in a job's arguments or data. Whoever ran the job is shown its message alone, with no stack trace. */
public final class JobException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public JobException(String message) {
        super(message);
    }

    /** Throws one with this message unless the condition holds. */
    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new JobException(message);
        }
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
