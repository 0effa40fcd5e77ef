package org.minihadoop.shell.command;

/** Text that a shell will read as one word. */
public final class Quoting {
    private Quoting() {}

    public static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    public static String quotedIfNeeded(String word) {
        return word.matches("[\\w./+=:@-]+") ? word : quoted(word);
    }
}
