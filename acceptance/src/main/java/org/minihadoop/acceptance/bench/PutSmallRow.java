package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.ContentSummary;

/** {@code hdfs dfs -put} of 2,000 files of 4 KiB. */
final class PutSmallRow implements Row {
    private static final String TARGET = Trial.FOLDER + "/small";
    private static final int FILES = 2000;
    private static final int FILE_BYTES = 4096;

    /** A copy command as each system runs it best: Hadoop's is told to use eight threads, and ours is told nothing. */
    static String[] copy(Trial trial, String command, String source, String target) {
        return trial.contender() == Contender.HADOOP
                ? new String[] {"hdfs", "dfs", command, "-t", "8", source, target}
                : new String[] {"hdfs", "dfs", command, source, target};
    }

    @Override
    public String name() {
        return "put-small";
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
        Path folder = Files.createDirectories(trial.inputs().scratch("small"));
        for (int file = 0; file < FILES; file++) {
            Files.write(folder.resolve("file-" + file), contents(file));
        }
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(TARGET);
        String source = trial.inputs().scratch("small").toString();
        return List.of(Figure.time(name(), trial.time(copy(trial, "-put", source, TARGET))));
    }

    @Override
    public void check(Trial trial) throws IOException {
        ContentSummary summary = trial.files().getContentSummary(Trial.path(TARGET));
        trial.expect(summary.getFileCount() == FILES, "no file is missing or left over");
        for (int file = 0; file < FILES; file++) {
            try (InputStream stored = trial.files().open(Trial.path(TARGET + "/file-" + file))) {
                trial.expect(Arrays.equals(stored.readAllBytes(), contents(file)), "each file reads back unchanged");
            }
        }
    }

    private static byte[] contents(int file) {
        byte[] bytes = new byte[FILE_BYTES];
        new Random(file).nextBytes(bytes);
        return bytes;
    }
}
