package org.minihadoop.shell.fs.attribute;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.shell.command.UsageException;

/** The mode operand of {@code -chmod}: octal, or clauses such as {@code u+x,go=r}. */
final class ModeChange {
    private static final Pattern OCTAL = Pattern.compile("\\+?([01]?[0-7]{3})");
    private static final Pattern CLAUSE = Pattern.compile("([ugoa]*)([-+=])([rwxXt]*)");
    private static final int STICKY = 01000;
    private static final int EXECUTE = 0111;
    private static final int EVERYTHING = 01777;

    /** {@code conditional} are the bits of an {@code X}, which only a directory or an executable gets. */
    private record Clause(int scope, char operator, int bits, int conditional) {
        int applyTo(int mode, boolean isExecutable) {
            int chosen = scope & (isExecutable ? bits | conditional : bits);
            return switch (operator) {
                case '+' -> mode | chosen;
                case '-' -> mode & ~chosen;
                default -> (mode & ~scope) | chosen;
            };
        }
    }

    private final List<Clause> clauses = new ArrayList<>();

    ModeChange(String text) {
        Matcher octal = OCTAL.matcher(text.strip());
        if (octal.matches()) {
            clauses.add(new Clause(EVERYTHING, '=', Integer.parseInt(octal.group(1), 8), 0));
            return;
        }
        for (String part : text.split(",", -1)) {
            Matcher clause = CLAUSE.matcher(part.strip());
            if (!clause.matches()
                    || (clause.group(3).isEmpty() && !clause.group(2).equals("="))) {
                throw new UsageException(
                        "mode '" + text + "' does not match the expected pattern, such as 755 or u+x,go-w");
            }
            String letters = clause.group(3);
            clauses.add(new Clause(
                    clause.group(1).isEmpty() ? EVERYTHING : bits(clause.group(1)),
                    clause.group(2).charAt(0),
                    bits(letters),
                    letters.contains("X") ? EXECUTE : 0));
        }
    }

    int applyTo(int mode, boolean isDirectory) {
        int result = mode;
        for (Clause clause : clauses) {
            result = clause.applyTo(result, isDirectory || (mode & EXECUTE) != 0);
        }
        return result;
    }

    private static int bits(String letters) {
        int bits = 0;
        for (int i = 0; i < letters.length(); i++) {
            bits |= switch (letters.charAt(i)) {
                case 'u' -> 0700;
                case 'g' -> 0070;
                case 'o' -> 0007 | STICKY;
                case 'a' -> EVERYTHING;
                case 'r' -> 0444;
                case 'w' -> 0222;
                case 'x' -> EXECUTE;
                case 't' -> STICKY;
                default -> 0;
            };
        }
        return bits;
    }
}
