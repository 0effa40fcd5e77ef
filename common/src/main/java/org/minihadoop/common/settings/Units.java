package org.minihadoop.common.settings;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** Sizes and times as Hadoop's settings and flags spell them. */
public final class Units {
    private static final String SIZE_SUFFIXES = "kmgtpe";
    private static final Map<String, TimeUnit> TIME_SUFFIXES = Map.of(
            "ns", TimeUnit.NANOSECONDS,
            "us", TimeUnit.MICROSECONDS,
            "ms", TimeUnit.MILLISECONDS,
            "s", TimeUnit.SECONDS,
            "m", TimeUnit.MINUTES,
            "h", TimeUnit.HOURS,
            "d", TimeUnit.DAYS);

    private Units() {}

    /** Bytes, from digits and an optional binary suffix; empty if the text is no such thing or overflows. */
    public static OptionalLong parseSize(String text) {
        String suffix = suffixOf(text);
        int power = suffix.length() == 1 ? SIZE_SUFFIXES.indexOf(suffix) + 1 : 0;
        if (power == 0 && !suffix.isEmpty()) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(Math.multiplyExact(numberOf(text), 1L << (10 * power)));
        } catch (NumberFormatException | ArithmeticException e) {
            return OptionalLong.empty();
        }
    }

    public static Optional<Duration> parseDuration(String text, TimeUnit unitWithoutSuffix) {
        String suffix = suffixOf(text);
        TimeUnit unit = suffix.isEmpty() ? unitWithoutSuffix : TIME_SUFFIXES.get(suffix);
        try {
            return unit == null ? Optional.empty() : Optional.of(Duration.ofNanos(unit.toNanos(numberOf(text))));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static long numberOf(String text) {
        return Long.parseLong(text, 0, digitCount(text), 10);
    }

    private static String suffixOf(String text) {
        return text.substring(digitCount(text)).toLowerCase(Locale.ROOT);
    }

    private static int digitCount(String text) {
        int count = 0;
        while (count < text.length() && Character.isDigit(text.charAt(count))) {
            count++;
        }
        return count;
    }
}
