package org.minihadoop.acceptance.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.minihadoop.acceptance.cluster.WordCounts;

/**
 * Word count over 10,000 files of about 4 KB. Hadoop's wordcount would start a task for each, so it runs its multifilewc,
 * which packs them into one split.
 */
final class SmallFilesJobRow implements Row {
    private static final String INPUT = Trial.FOLDER + "/texts";
    private static final String OUTPUT = Trial.FOLDER + "/counts";
    private static final int FILES = 10_000;
    private static final int LINES_PER_FILE = 100;

    @Override
    public String name() {
        return "small-files-job";
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        Path folder = Files.createDirectories(trial.inputs().scratch("texts"));
        for (int file = 0; file < FILES; file++) {
            Files.write(folder.resolve("text-" + file), contents(file));
        }
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
        trial.cluster().run(PutSmallRow.copy(trial, "-put", folder.toString(), INPUT));
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(OUTPUT);
        String example = trial.contender() == Contender.HADOOP ? "multifilewc" : "wordcount";
        return List.of(Figure.time(name(), trial.time("mapred", "example", example, INPUT, OUTPUT)));
    }

    @Override
    public void check(Trial trial) throws IOException {
        Path all = trial.inputs().file("all-texts", out -> {
            for (int file = 0; file < FILES; file++) {
                out.write(contents(file));
            }
        });
        trial.expect(
                WordCounts.inOutput(trial.files(), OUTPUT).equals(WordCounts.inText(all)),
                "the counts equal an independent count");
    }

    private static byte[] contents(int file) {
        SplittableRandom random = new SplittableRandom(file);
        StringBuilder text = new StringBuilder();
        for (int word = 1; word <= 6 * LINES_PER_FILE; word++) {
            text.append("word").append(random.nextInt(1 << random.nextInt(17))).append(word % 6 == 0 ? '\n' : ' ');
        }
        return text.toString().getBytes(UTF_8);
    }
}
