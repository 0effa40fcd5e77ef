package org.minihadoop.shell.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.shell.command.FileLocks;
import org.minihadoop.shell.daemon.BackgroundDaemon;

/** The directory of a cluster: {@code conf}, {@code run}, {@code logs} and {@code data}. Its path is a real one. */
record ClusterDirectory(Path root) {
    private static final Set<String> OUR_ENTRIES = Set.of("conf", "run", "logs", "data", "lost+found");

    /** The cluster that the directory holds, or room for one. */
    static ClusterDirectory create(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        requireUsableInSettings(absolute);
        if (!Files.isDirectory(absolute)) {
            Storage.disk().createDirectories(absolute);
        }
        ClusterDirectory directory = new ClusterDirectory(absolute.toRealPath());
        requireUsableInSettings(directory.root);
        boolean hasOtherFiles = FileTrees.children(directory.root).stream()
                .anyMatch(entry -> !OUR_ENTRIES.contains(String.valueOf(entry.getFileName())));
        if (hasOtherFiles && !ClusterPlan.describesCluster(directory.settings())) {
            throw new BadInputException(
                    absolute + " is not empty and holds no cluster. Give --dir a new or empty directory.");
        }
        for (Path part : List.of(directory.conf(), directory.run(), directory.logs())) {
            Storage.disk().createDirectories(part);
        }
        return directory;
    }

    static Optional<ClusterDirectory> find(Path path) throws IOException {
        return Files.isDirectory(path.resolve("run")) && Files.isDirectory(path.resolve("conf"))
                ? Optional.of(new ClusterDirectory(path.toRealPath()))
                : Optional.empty();
    }

    static ClusterDirectory existing(Path path) throws IOException {
        return find(path)
                .orElseThrow(() -> new BadInputException("There is no cluster in " + path.toAbsolutePath()
                        + ". 'scripts/cluster start' makes one; --dir names another."));
    }

    Path conf() {
        return root.resolve("conf");
    }

    Path logs() {
        return root.resolve("logs");
    }

    Settings settings() throws IOException {
        return Settings.load(conf());
    }

    /** Keeps two commands from starting or stopping the same daemon at once; the second waits its turn. */
    Closeable lock() throws IOException {
        return FileLocks.await(run().resolve("lock"));
    }

    BackgroundDaemon daemon(Member member) {
        return BackgroundDaemon.in(run(), logs(), member.name(), member.kind());
    }

    /** Those that have a pid file, whatever the settings now say, and even if those cannot be read. */
    List<BackgroundDaemon> startedDaemons() throws IOException {
        Set<Path> files = new HashSet<>(FileTrees.children(run()));
        return Member.all(ClusterPlan.MOST_NODES).stream()
                .map(this::daemon)
                .filter(daemon -> files.contains(daemon.pidFile()))
                .toList();
    }

    private Path run() {
        return root.resolve("run");
    }

    private static void requireUsableInSettings(Path path) {
        String text = path.toString();
        if (text.contains(",") || text.contains("${") || text.chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException(
                    "A cluster's path goes into its settings, and so cannot hold a comma, '${' or a "
                            + "control character: " + path + ". Give --dir another.");
        }
    }
}
