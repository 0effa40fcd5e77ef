package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** {@code hdfs dfs -put} of 1 GiB, with three replicas. */
final class PutRow implements Row {
    private static final String FILE = Trial.FOLDER + "/gibibyte";

    @Override
    public String name() {
        return "put";
    }

    @Override
    public int runs() {
        return 5;
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        trial.remove(FILE);
        return List.of(Figure.time(
                name(),
                trial.time(
                        "hdfs", "dfs", "-put", trial.inputs().randomGibibyte().toString(), FILE)));
    }

    @Override
    public void check(Trial trial) throws IOException {
        try (InputStream stored = trial.files().open(Trial.path(FILE));
                InputStream original = Files.newInputStream(trial.inputs().randomGibibyte())) {
            trial.expect(IOUtils.contentEquals(stored, original), "the file reads back unchanged");
        }
        for (var block : trial.files().getFileBlockLocations(Trial.path(FILE), 0, Long.MAX_VALUE)) {
            trial.expect(block.getNames().length == Contender.NODES, "each block has three replicas");
        }
    }
}
