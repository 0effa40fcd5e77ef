package org.minihadoop.dfs.fs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a glob between two slashes, with its braces already expanded. */
final class NamePattern {
    /** What one character of a name may be: within, or outside, ranges given as pairs of first and last. */
    private record Step(int[] ranges, boolean outside) {
        boolean accepts(int character) {
            for (int i = 0; i < ranges.length; i += 2) {
                if (character >= ranges[i] && character <= ranges[i + 1]) {
                    return !outside;
                }
            }
            return outside;
        }
    }

    private static final Step ANY_ONE = new Step(new int[0], true);

    private final String pattern;
    /** Null stands for a star. */
    private final List<@Nullable Step> steps = new ArrayList<>();

    private final StringBuilder literal = new StringBuilder();
    private int parsed;

    NamePattern(String pattern) {
        this.pattern = pattern;
        while (parsed < pattern.length()) {
            if (take('*')) {
                steps.add(null);
            } else if (take('?')) {
                steps.add(ANY_ONE);
            } else if (take('[')) {
                steps.add(readSet());
            } else {
                int character = readCharacter();
                steps.add(new Step(new int[] {character, character}, false));
                literal.appendCodePoint(character);
            }
        }
    }

    boolean isLiteral() {
        return !Glob.hasWildcard(pattern);
    }

    /** The one name that a literal pattern matches. */
    String literal() {
        return literal.toString();
    }

    /** Only the latest star is ever tried again, so no pattern takes exponential time. */
    boolean matches(String name) {
        int step = 0;
        int afterStar = -1;
        int starEnd = 0;
        for (int at = 0; at < name.length() || step < steps.size(); ) {
            Step wanted = step < steps.size() ? steps.get(step) : null;
            if (step < steps.size() && wanted == null) {
                afterStar = ++step;
                starEnd = at;
            } else if (wanted != null && at < name.length() && wanted.accepts(name.codePointAt(at))) {
                step++;
                at = name.offsetByCodePoints(at, 1);
            } else if (afterStar >= 0 && starEnd < name.length()) {
                starEnd = name.offsetByCodePoints(starEnd, 1);
                at = starEnd;
                step = afterStar;
            } else {
                return false;
            }
        }
        return true;
    }

    private Step readSet() {
        boolean outside = take('^') || take('!');
        int[] ranges = new int[2 * pattern.length()];
        int count = 0;
        do {
            if (parsed == pattern.length()) {
                throw Glob.illegal(pattern, "a [ is not closed");
            }
            int first = readCharacter();
            int last = !pattern.startsWith("-]", parsed) && take('-') ? readCharacter() : first;
            if (last < first) {
                throw Glob.illegal(pattern, "a range runs backwards");
            }
            ranges[count++] = first;
            ranges[count++] = last;
        } while (!take(']'));
        return new Step(Arrays.copyOf(ranges, count), outside);
    }

    private int readCharacter() {
        take('\\');
        if (parsed == pattern.length()) {
            throw Glob.illegal(pattern, "a character is missing at the end");
        }
        int character = pattern.codePointAt(parsed);
        parsed += Character.charCount(character);
        return character;
    }

    private boolean take(char wanted) {
        boolean isNext = parsed < pattern.length() && pattern.charAt(parsed) == wanted;
        if (isNext) {
            parsed++;
        }
        return isNext;
    }
}
