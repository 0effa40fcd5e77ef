package org.minihadoop.acceptance.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.minihadoop.acceptance.cluster.Project;

/** The command line of {@code scripts/bench}. */
record Options(List<Row> rows, List<Contender> contenders, OptionalInt runs, Path directory, Path text) {
    static String usage() {
        return """
                Usage: scripts/bench [--runs N] [--only minihadoop|hadoop] [--dir DIR] [--text FILE.gz] ROW...|all
                Rows: %s
                """.formatted(Rows.all().stream().map(Row::name).collect(Collectors.joining(" ")));
    }

    static Options parse(List<String> arguments) {
        List<Row> rows = new ArrayList<>();
        List<Contender> contenders = List.of(Contender.values());
        OptionalInt runs = OptionalInt.empty();
        Path directory = Project.root().resolve("acceptance/target");
        Path text = Inputs.DEFAULT_TEXT;
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            switch (word) {
                case "--runs" -> runs = OptionalInt.of(runCount(valueOf(word, words)));
                case "--only" -> contenders = List.of(contender(valueOf(word, words)));
                case "--dir" -> directory = Path.of(valueOf(word, words)).toAbsolutePath();
                case "--text" -> text = Path.of(valueOf(word, words));
                case "all" -> rows.addAll(Rows.all());
                default -> rows.add(row(word));
            }
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("Name at least one row.");
        }
        return new Options(rows, contenders, runs, directory, text);
    }

    private static String valueOf(String option, Iterator<String> words) {
        if (!words.hasNext()) {
            throw new IllegalArgumentException(option + " needs a value.");
        }
        return words.next();
    }

    private static int runCount(String text) {
        if (!text.matches("[1-9][0-9]{0,2}")) {
            throw new IllegalArgumentException("--runs takes a number from 1 to 999, not '" + text + "'.");
        }
        return Integer.parseInt(text);
    }

    private static Contender contender(String name) {
        return List.of(Contender.values()).stream()
                .filter(contender -> contender.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No system is called '" + name + "'."));
    }

    private static Row row(String name) {
        return Rows.all().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No row or option is called '" + name + "'."));
    }
}
