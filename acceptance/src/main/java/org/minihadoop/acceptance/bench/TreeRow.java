package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/**
 * The shell on a tree of 100,000 files in 1,000 directories. Each directory has one file of 4 KiB and the rest are
 * empty, since Hadoop would need a quarter of an hour to write a block for each.
 */
final class TreeRow implements Row {
    private static final String TREE = Trial.FOLDER + "/tree";
    private static final String COPY = Trial.FOLDER + "/copy";
    private static final int DIRECTORIES = 1000;
    private static final int FILES_EACH = 100;
    private static final int FILE_BYTES = 4096;

    @Override
    public String name() {
        return "tree";
    }

    @Override
    public int runs() {
        return 1;
    }

    @Override
    public void prepare(Trial trial) throws IOException {
        Path local = localTree(trial);
        for (int directory = 0; directory < DIRECTORIES; directory++) {
            Path folder = Files.createDirectories(local.resolve(directory % 10 + "/" + directory));
            for (int file = 0; file < FILES_EACH; file++) {
                Files.write(folder.resolve("file-" + file), new byte[file == 0 ? FILE_BYTES : 0]);
            }
        }
        trial.files().mkdirs(Trial.path(Trial.FOLDER));
        trial.cluster().run(PutSmallRow.copy(trial, "-put", local.toString(), TREE));
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        FileUtil.fullyDelete(localTree(trial).toFile());
        List<Figure> figures = new ArrayList<>();
        figures.add(Figure.time("tree-ls", trial.time("hdfs", "dfs", "-ls", "-R", TREE)));
        figures.add(Figure.time("tree-du", trial.time("hdfs", "dfs", "-du", TREE)));
        figures.add(Figure.time(
                "tree-get",
                trial.time(
                        PutSmallRow.copy(trial, "-get", TREE, localTree(trial).toString()))));
        figures.add(Figure.time("tree-cp", trial.time(PutSmallRow.copy(trial, "-cp", TREE, COPY))));
        trial.expect(
                trial.files().getContentSummary(Trial.path(COPY)).getFileCount() == DIRECTORIES * FILES_EACH,
                "every file is copied");
        figures.add(Figure.time("tree-rm", trial.time("hdfs", "dfs", "-rm", "-r", "-skipTrash", COPY)));
        return figures;
    }

    @Override
    public void check(Trial trial) throws IOException {
        trial.expect(!trial.files().exists(Trial.path(COPY)), "the copy is removed");
        String listing = trial.cluster().run("hdfs", "dfs", "-ls", "-R", TREE).output();
        trial.expect(
                listing.lines().filter(line -> line.startsWith("-")).count() == DIRECTORIES * FILES_EACH,
                "every file is listed");
        String total = trial.cluster().run("hdfs", "dfs", "-du", "-s", TREE).output();
        trial.expect(total.startsWith(DIRECTORIES * FILE_BYTES + " "), "the sizes add up");
        try (Stream<Path> fetched = Files.walk(localTree(trial))) {
            trial.expect(
                    fetched.filter(Files::isRegularFile).count() == DIRECTORIES * FILES_EACH, "every file is fetched");
        }
    }

    private static Path localTree(Trial trial) throws IOException {
        return trial.inputs().scratch("tree");
    }
}
