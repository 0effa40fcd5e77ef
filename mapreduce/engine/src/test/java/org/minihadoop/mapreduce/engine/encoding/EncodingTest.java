package org.minihadoop.mapreduce.engine.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EncodingTest {
    private enum Colour {
        RED,
        GREEN
    }

    private record Inner(boolean flag, float weight) {}

    private record Outer(String name, long number, Colour colour, double amount, Inner inner, List<Integer> list) {}

    private record Tree(List<Tree> children) {}

    private static final Comparator<Outer> BY_EACH_COMPONENT = Comparator.comparing(
                    Outer::name, Comparator.nullsFirst(Comparator.<String>naturalOrder()))
            .thenComparingLong(Outer::number)
            .thenComparing(Outer::colour)
            .thenComparingDouble(Outer::amount)
            .thenComparing(Outer::inner, Comparator.comparing(Inner::flag).thenComparing(Inner::weight))
            .thenComparing(outer -> outer.list().toArray(new Integer[0]), Arrays::compare);

    @Test
    void numbersComeBackAndSortAsTheirBytesDo() {
        check(Long.class, random -> random.nextLong() >> random.nextInt(64), Comparator.naturalOrder());
        check(Integer.class, random -> random.nextInt(600) - 300, Comparator.naturalOrder());
        check(Short.class, random -> (short) random.nextInt(), Comparator.naturalOrder());
        check(Byte.class, random -> (byte) random.nextInt(), Comparator.naturalOrder());
        check(Character.class, random -> (char) random.nextInt(), Comparator.naturalOrder());
        check(Double.class, random -> Double.longBitsToDouble(random.nextLong()), Comparator.naturalOrder());
        check(Float.class, random -> Float.intBitsToFloat(random.nextInt()), Comparator.naturalOrder());
    }

    @Test
    void recordsComeBackAndSortByEachComponentInTurn() {
        check(
                Outer.class,
                random -> new Outer(
                        pick(random, null, "", "\0", "\1", "a", "a\0", "a\1é"),
                        pick(random, Long.MIN_VALUE, 120L),
                        pick(random, Colour.values()),
                        pick(random, -0.0, 0.0),
                        new Inner(random.nextBoolean(), pick(random, -2f, -1f)),
                        random.ints(random.nextInt(3), -1, 1).boxed().toList()),
                BY_EACH_COMPONENT);
    }

    @Test
    void aTypeWithNoEncodingIsRefusedByName() {
        assertThatThrownBy(() -> Encoding.of(Random.class)).hasMessageStartingWith("java.util.Random cannot be a key");
        assertThatThrownBy(() -> Encoding.of(Tree.class)).hasMessageContaining("Tree contains itself");
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static <T> void check(Class<T> type, Function<Random, T> generator, Comparator<T> order) {
        Random random = new Random(1);
        Encoding<T> encoding = Encoding.of(type);
        List<T> values = Stream.generate(() -> generator.apply(random))
                .limit(2000)
                .sorted(order)
                .toList();

        List<T> viaBytes = values.stream()
                .map(value -> encoding.encode(value).copy())
                .sorted()
                .map(encoding::decode)
                .toList();

        assertThat(viaBytes).isEqualTo(values);
    }
}
