package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.minihadoop.acceptance.cluster.Command;

/** {@code hdfs dfs -cat} of 1 GiB into {@code /dev/null}. */
final class CatRow implements Row {
    private static final String FILE = Trial.FOLDER + "/gibibyte";

    @Override
    public String name() {
        return "cat";
    }

    @Override
    public int runs() {
        return 5;
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
        trial.cluster()
                .run("hdfs", "dfs", "-put", trial.inputs().randomGibibyte().toString(), FILE);
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.settle();
        return List.of(Figure.time(
                name(), cat(trial).writing(Path.of("/dev/null")).succeed().elapsed()));
    }

    @Override
    public void check(Trial trial) throws IOException {
        Path copy = trial.inputs().scratch("cat");
        cat(trial).writing(copy).succeed();
        trial.expect(Files.mismatch(copy, trial.inputs().randomGibibyte()) < 0, "the file is printed unchanged");
        Files.delete(copy);
    }

    private static Command cat(Trial trial) throws IOException {
        return trial.cluster().command(trial.cluster().tools(), "hdfs", "dfs", "-cat", FILE);
    }
}
