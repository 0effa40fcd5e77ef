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
            int whom = 0;
            int access = 0;
            for (char letter : clause.toCharArray()) {
                whom |= letter == 'a' ? 0111 : letter == 'u' ? 0100 : letter == 'g' ? 010 : letter == 'o' ? 1 : 0;
                access |= letter == 'r' ? Mode.READ : letter == 'w' ? Mode.WRITE : letter == 'x' ? Mode.EXECUTE : 0;
            }
            allowed |= (whom == 0 ? 0111 : whom) * access;
        }
        return allowed;
    }
}
