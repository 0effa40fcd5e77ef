package org.minihadoop.acceptance.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.Command;
import org.minihadoop.acceptance.cluster.DistributedShell;
import org.minihadoop.acceptance.cluster.Tools;

/** A hundred trivial containers from submission to finish: {@code yarn run} against Hadoop's distributed shell. */
final class ContainersRow implements Row {
    private static final int CONTAINERS = 100;
    private static final int MEGABYTES = 128;

    @Override
    public String name() {
        return "containers";
    }

    @Override
    public List<Figure> run(Trial trial) throws IOException {
        Cluster cluster = trial.cluster();
        Path marks = marks(trial);
        FileUtil.fullyDelete(marks.toFile());
        Files.createDirectories(marks);
        Command command = switch (cluster.tools()) {
            case OURS ->
                cluster.command(
                        Tools.OURS,
                        "yarn",
                        "run",
                        "-n",
                        Integer.toString(CONTAINERS),
                        "--memory",
                        Integer.toString(MEGABYTES),
                        "--",
                        "mktemp",
                        "-p",
                        marks.toString());
            case STOCK -> DistributedShell.on(cluster, CONTAINERS, MEGABYTES, "mktemp -p " + marks);
        };
        trial.settle();
        return List.of(Figure.time(name(), command.succeed().elapsed()));
    }

    @Override
    public void check(Trial trial) throws IOException {
        try (Stream<Path> marks = Files.list(marks(trial))) {
            trial.expect(marks.count() == CONTAINERS, "every container ran once");
        }
    }

    private static Path marks(Trial trial) throws IOException {
        return trial.cluster().directory().resolve("marks");
    }
}
