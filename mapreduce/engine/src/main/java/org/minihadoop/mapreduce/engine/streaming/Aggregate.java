package org.minihadoop.mapreduce.engine.streaming;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.record.Groups;

/** What {@code -reducer aggregate} can compute. A mapper picks one by printing its name and a colon before the key. */
enum Aggregate {
    LONG_SUM("LongValueSum"),
    LONG_MAX("LongValueMax"),
    LONG_MIN("LongValueMin"),
    DOUBLE_SUM("DoubleValueSum"),
    STRING_MAX("StringValueMax"),
    STRING_MIN("StringValueMin"),
    DISTINCT_COUNT("UniqValueCount"),
    HISTOGRAM("ValueHistogram");

    private static final Aggregate[] ALL = values();

    @SuppressWarnings("ImmutableEnumChecker") // The view is never pointed elsewhere.
    private final Bytes prefix;

    Aggregate(String name) {
        this.prefix = Text.of(name + ":");
    }

    static Aggregate of(Bytes key) {
        for (Aggregate aggregate : ALL) {
            if (key.length() >= aggregate.prefix.length()
                    && key.slice(0, aggregate.prefix.length()).equals(aggregate.prefix)) {
                return aggregate;
            }
        }
        throw new JobException("The aggregate reducer got the key '" + text(key) + "', which must start with one of "
                + Stream.of(ALL).map(aggregate -> text(aggregate.prefix)).collect(Collectors.joining(" ")));
    }

    /** Whether its result can stand in for the values that it was made from. */
    boolean combines() {
        return this != DISTINCT_COUNT && this != HISTOGRAM;
    }

    Bytes withoutPrefix(Bytes key) {
        return key.slice(prefix.length(), key.length());
    }

    /** Takes every value of the current group. */
    Bytes over(Groups group) throws IOException {
        try {
            return switch (this) {
                case LONG_SUM -> Text.of(Long.toString(wholeNumbers(group).getSum()));
                case LONG_MAX -> Text.of(Long.toString(wholeNumbers(group).getMax()));
                case LONG_MIN -> Text.of(Long.toString(wholeNumbers(group).getMin()));
                case DOUBLE_SUM -> Text.of(Double.toString(sum(group)));
                case STRING_MAX -> extreme(group, 1);
                case STRING_MIN -> extreme(group, -1);
                case DISTINCT_COUNT ->
                    Text.of(Integer.toString(frequencies(group).size()));
                case HISTOGRAM ->
                    Text.of(describe(frequencies(group).values().stream()
                            .mapToLong(Long::longValue)
                            .sorted()
                            .toArray()));
            };
        } catch (NumberFormatException e) {
            throw new JobException(
                    "The aggregate " + text(prefix) + " needs numbers, but got '" + text(group.value()) + "'.");
        }
    }

    private static LongSummaryStatistics wholeNumbers(Groups group) throws IOException {
        LongSummaryStatistics numbers = new LongSummaryStatistics();
        while (group.nextValue()) {
            numbers.accept(Long.parseLong(text(group.value())));
        }
        return numbers;
    }

    private static double sum(Groups group) throws IOException {
        double sum = 0;
        while (group.nextValue()) {
            sum += Double.parseDouble(text(group.value()));
        }
        return sum;
    }

    private static Bytes extreme(Groups group, int direction) throws IOException {
        group.nextValue();
        Bytes best = group.value().copy();
        while (group.nextValue()) {
            best = Integer.signum(group.value().compareTo(best)) == direction
                    ? group.value().copy()
                    : best;
        }
        return best;
    }

    /** In a histogram, a value may end in a tab and the number of times that it counts. */
    private Map<String, Long> frequencies(Groups group) throws IOException {
        Map<String, Long> frequencies = new HashMap<>();
        while (group.nextValue()) {
            String value = new String(group.value().toByteArray(), ISO_8859_1);
            int tab = this == HISTOGRAM ? value.lastIndexOf('\t') : -1;
            frequencies.merge(
                    tab < 0 ? value : value.substring(0, tab),
                    tab < 0 ? 1 : Long.parseLong(value.substring(tab + 1)),
                    Long::sum);
        }
        return frequencies;
    }

    /** How many values differ, then the least, median, greatest and mean frequency, and its standard deviation. */
    private static String describe(long[] sorted) {
        double mean = (double) LongStream.of(sorted).sum() / sorted.length;
        double squares = 0;
        for (long frequency : sorted) {
            squares += (frequency - mean) * (frequency - mean);
        }
        return sorted.length + "\t" + sorted[0] + "\t" + sorted[sorted.length / 2] + "\t" + sorted[sorted.length - 1]
                + "\t" + mean + "\t" + Math.sqrt(squares / sorted.length);
    }

    private static String text(Bytes bytes) {
        return new String(bytes.array(), bytes.offset(), bytes.length(), UTF_8);
    }
}
