package org.minihadoop.acceptance.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.minihadoop.acceptance.bench.Figure.Unit;

/** Every run's figures, and their medians and ratios as a Markdown table. */
final class Results {
    private static final String LINE = "| %-22s | %12s | %12s | %7s |%n";

    private record Measure(String name, Unit unit) {}

    private final Map<Measure, Map<Contender, List<Double>>> values = new LinkedHashMap<>();

    static String format(double value, Unit unit) {
        int decimals = value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3;
        return String.format(Locale.ROOT, "%,." + decimals + "f %s", value, unit.symbol());
    }

    void add(Contender contender, Figure figure) {
        values.computeIfAbsent(new Measure(figure.name(), figure.unit()), measure -> new EnumMap<>(Contender.class))
                .computeIfAbsent(contender, none -> new ArrayList<>())
                .add(figure.value());
    }

    String table() {
        StringBuilder table = new StringBuilder(LINE.formatted("Row", "MiniHadoop", "Hadoop", "Ratio"));
        table.append(LINE.formatted("---", "---:", "---:", "---:"));
        values.forEach((measure, runs) -> {
            OptionalDouble ours = median(runs.getOrDefault(Contender.MINIHADOOP, List.of()));
            OptionalDouble theirs = median(runs.getOrDefault(Contender.HADOOP, List.of()));
            String ratio = ours.isPresent() && theirs.isPresent()
                    ? String.format(
                            Locale.ROOT, "%.1fx", measure.unit().advantage(ours.getAsDouble(), theirs.getAsDouble()))
                    : "";
            table.append(
                    LINE.formatted(measure.name(), cell(ours, measure.unit()), cell(theirs, measure.unit()), ratio));
        });
        return table.toString();
    }

    private static String cell(OptionalDouble value, Unit unit) {
        return value.isPresent() ? format(value.getAsDouble(), unit) : "";
    }

    private static OptionalDouble median(List<Double> runs) {
        double[] sorted =
                runs.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        return sorted.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
    }
}
