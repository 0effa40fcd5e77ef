package org.minihadoop.shell.command;

/** What a family of commands exits with after a bad command line, and after any other failure. */
public record ExitCodes(int usage, int failure) {
    public static final ExitCodes PLAIN = new ExitCodes(1, 1);
    public static final ExitCodes FILE_COMMANDS = new ExitCodes(255, 1);
    public static final ExitCodes ADMIN_COMMANDS = new ExitCodes(255, 255);
}
