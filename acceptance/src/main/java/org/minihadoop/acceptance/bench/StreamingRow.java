package org.minihadoop.acceptance.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.minihadoop.acceptance.cluster.PartFiles;

/** {@code grep -i the} into {@code wc -l} over a gigabyte of text. */
final class StreamingRow implements Row {
    private static final String INPUT = Trial.FOLDER + "/text";
    private static final String OUTPUT = Trial.FOLDER + "/count";

    @Override
    public String name() {
        return "streaming";
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
        trial.cluster()
                .run("hdfs", "dfs", "-put", trial.inputs().gigabyteOfText().toString(), INPUT);
    }

    /** In the C locale, since grep would otherwise stop at the first byte that is not UTF-8. */
    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(OUTPUT);
        return List.of(Figure.time(
                name(),
                trial.time(
                        "mapred",
                        "streaming",
                        "-input",
                        INPUT,
                        "-output",
                        OUTPUT,
                        "-mapper",
                        "grep -i the",
                        "-reducer",
                        "wc -l",
                        "-cmdenv",
                        "LC_ALL=C")));
    }

    @Override
    public void check(Trial trial) throws IOException {
        try (Stream<String> lines = Files.lines(trial.inputs().gigabyteOfText(), ISO_8859_1)) {
            long matches = lines.filter(line -> line.toLowerCase(Locale.ROOT).contains("the"))
                    .count();
            trial.expect(
                    PartFiles.text(trial.files(), OUTPUT).equals(matches + "\t\n"),
                    "the count equals an independent one");
        }
    }
}
