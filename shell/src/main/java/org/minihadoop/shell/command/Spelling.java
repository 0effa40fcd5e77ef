package org.minihadoop.shell.command;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
    private static final int MOST_EDITS = 2;
    private static final int LETTERS_PER_EDIT = 3;

    private Spelling() {}

    /** A sentence to append to a refusal, or nothing if no word is close. */
    public static String suggestion(String word, Collection<String> known) {
        return closest(word, known)
                .map(meant -> ". Did you mean " + meant + "?")
                .orElse("");
    }

    public static Optional<String> closest(String word, Collection<String> known) {
        String typed = normalized(word);
        String best = null;
        int fewestEdits = Math.min(MOST_EDITS, (typed.length() + 1) / LETTERS_PER_EDIT) + 1;
        for (String candidate : known) {
            String meant = normalized(candidate);
            int edits = Math.abs(typed.length() - meant.length()) < fewestEdits ? edits(typed, meant) : fewestEdits;
            if (edits < fewestEdits) {
                fewestEdits = edits;
                best = candidate;
            }
        }
        return Optional.ofNullable(best);
    }

    private static String normalized(String word) {
        return word.replaceFirst("^-+", "").toLowerCase(Locale.ROOT);
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
