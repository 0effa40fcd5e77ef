package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.util.VersionInfo;

/** {@code scripts/bench}: each run goes to standard error as it ends, and the table of medians to standard output. */
public final class Bench {
    /** Unless told how often to run, a row is not repeated once its runs have taken this long. */
    private static final Duration ENOUGH = Duration.ofSeconds(30);

    private final Options options;
    private final Results results = new Results();

    private Bench(Options options) {
        this.options = options;
    }

    public static void main(String[] arguments) {
        if (List.of(arguments).contains("--help")) {
            System.out.print(Options.usage());
            return;
        }
        try {
            new Bench(Options.parse(List.of(arguments))).run();
        } catch (IllegalArgumentException e) {
            System.err.print("bench: " + e.getMessage() + "\n" + Options.usage());
            System.exit(2);
        } catch (IOException | IllegalStateException e) {
            System.err.println("bench: " + e.getMessage());
            System.exit(1);
        }
    }

    private void run() throws IOException {
        Path work = Files.createTempDirectory(Files.createDirectories(options.directory()), "bench");
        try {
            Inputs inputs = new Inputs(work.resolve("inputs"), options.text());
            for (Contender contender : options.contenders()) {
                try (Trial trial = new Trial(contender, work.resolve("cluster"), inputs)) {
                    stopOnInterrupt(trial);
                    for (Row row : options.rows()) {
                        measure(row, trial);
                    }
                }
            }
        } finally {
            FileUtil.fullyDelete(work.toFile());
        }
        System.out.printf(
                "Medians on %d cores, Java %s, %d nodes; Apache Hadoop %s, tuned, without libhadoop.so.%n%n%s",
                Runtime.getRuntime().availableProcessors(),
                Runtime.version(),
                Contender.NODES,
                VersionInfo.getVersion(),
                results.table());
    }

    private void measure(Row row, Trial trial) throws IOException {
        row.prepare(trial);
        String system = trial.contender().name().toLowerCase(Locale.ROOT);
        Instant enough =
                options.runs().isPresent() ? Instant.MAX : Instant.now().plus(ENOUGH);
        for (int run = 0;
                run < options.runs().orElse(row.runs()) && Instant.now().isBefore(enough);
                run++) {
            for (Figure figure : row.run(trial)) {
                System.err.printf(
                        "%-10s %-22s %s%n", system, figure.name(), Results.format(figure.value(), figure.unit()));
                results.add(trial.contender(), figure);
            }
        }
        row.check(trial);
        trial.remove(Trial.FOLDER);
    }

    private static void stopOnInterrupt(Trial trial) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                trial.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }
}
