package org.minihadoop.acceptance.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.acceptance.cluster.WordCounts;

/** Each system's own word count, checked against a count made here. */
record WordCountRow(String name, int runs, int reducers, Source source) implements Row {
    private static final String INPUT = Trial.FOLDER + "/text";
    private static final String OUTPUT = Trial.FOLDER + "/counts";

    @FunctionalInterface
    interface Source {
        Path file(Inputs inputs) throws IOException;
    }

    static Row ofOneLine() {
        return new WordCountRow(
                "tiny-job",
                5,
                1,
                inputs -> inputs.file("line", out -> out.write("to be or not to be\n".getBytes(UTF_8))));
    }

    static Row ofAGigabyte() {
        return new WordCountRow("wordcount", 3, 2, Inputs::gigabyteOfText);
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
        trial.cluster().run("hdfs", "dfs", "-put", source.file(trial.inputs()).toString(), INPUT);
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(OUTPUT);
        return List.of(Figure.time(
                name,
                trial.time(
                        "mapred", "example", "wordcount", "-D", "mapreduce.job.reduces=" + reducers, INPUT, OUTPUT)));
    }

    @Override
    public void check(Trial trial) throws IOException {
        trial.expect(
                WordCounts.inOutput(trial.files(), OUTPUT).equals(WordCounts.inText(source.file(trial.inputs()))),
                "the counts equal an independent count");
    }
}
