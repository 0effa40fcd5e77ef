package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.util.List;

/** {@code hdfs dfs -ls} of a small directory. */
final class ListRow implements Row {
    private static final int ENTRIES = 10;

    @Override
    public String name() {
        return "ls";
    }

    @Override
    public int runs() {
        return 9;
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        for (int i = 0; i < ENTRIES; i++) {
            trial.files().create(Trial.path(Trial.FOLDER + "/file-" + i)).close();
        }
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        return List.of(Figure.time(name(), trial.time("hdfs", "dfs", "-ls", Trial.FOLDER)));
    }

    @Override
    public void check(Trial trial) throws IOException {
        String listing = trial.cluster().run("hdfs", "dfs", "-ls", Trial.FOLDER).output();
        trial.expect(
                listing.lines().filter(line -> line.contains("/file-")).count() == ENTRIES, "every entry is listed");
    }
}
