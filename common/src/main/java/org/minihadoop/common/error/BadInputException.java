package org.minihadoop.common.error;

/**
 * A setting, argument or id that cannot be right. It is unchecked so that parsers and record constructors can throw
 * it, and like a {@link ClusterException} it is shown as one sentence with no stack trace.
 */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
