package org.minihadoop.dfs.fs;

import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.protocol.Mode;

/** The permissions that new files and directories are denied. */
public final class Umask {
    private static final String KEY = "fs.permissions.umask-mode";

    private Umask() {}

    /** Reads an octal mask, or what is to be allowed as in {@code u=rwx,g=rx,o=}. */
    public static Mode from(Settings settings) {
        String text = settings.string(KEY, "022");
        try {
            int bits = Character.isDigit(text.charAt(0)) ? Integer.parseInt(text, 8) : 0777 & ~allowedBy(text);
            return new Mode(bits);
        } catch (IllegalArgumentException e) {
            throw settings.invalid(KEY, "a mask such as 022 or u=rwx,g=rx,o=");
        }
    }

    private static int allowedBy(String clauses) {
        int allowed = 0;
        for (String clause : clauses.split(",", -1)) {
            if (!clause.matches("[ugoa]*=[rwx]*")) {
                throw new IllegalArgumentException(clause);
            }
            int whom = bitIf(clause, 'u', 0100)
                    | bitIf(clause, 'g', 010)
                    | bitIf(clause, 'o', 1)
                    | bitIf(clause, 'a', 0111);
            int access =
                    bitIf(clause, 'r', Mode.READ) | bitIf(clause, 'w', Mode.WRITE) | bitIf(clause, 'x', Mode.EXECUTE);
            allowed |= (whom == 0 ? 0111 : whom) * access;
        }
        return allowed;
    }

    private static int bitIf(String clause, char letter, int bit) {
        return clause.indexOf(letter) >= 0 ? bit : 0;
    }
}
