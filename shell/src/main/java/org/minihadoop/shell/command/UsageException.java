package org.minihadoop.shell.command;

import java.util.function.Function;
import org.minihadoop.common.error.BadInputException;

/** A command line that cannot be right. The user is shown the message and the command's synopsis. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }

    /** Reads a word with a parser whose refusal is to count as a bad command line. */
    public static <T> T unlessParsed(String word, Function<String, T> parser) {
        try {
            return parser.apply(word);
        } catch (BadInputException e) {
            throw new UsageException(e.getMessage());
        }
    }
}
