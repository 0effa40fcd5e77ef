package org.minihadoop.shell.command;

/** A command line that cannot be right. The user is shown the message and the command's synopsis. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }
}
