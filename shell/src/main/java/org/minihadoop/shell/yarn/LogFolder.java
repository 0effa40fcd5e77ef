package org.minihadoop.shell.yarn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.minihadoop.yarn.logs.LogBundle;
import org.minihadoop.yarn.logs.LogPlaces;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** Where {@code yarn logs -out} puts logs, as Hadoop's does: a folder for each node, and in it a file for each container. */
final class LogFolder {
    private final Path root;
    private final Set<Path> begun = new HashSet<>();

    LogFolder(Path root) {
        this.root = root;
    }

    /** Opens a container's file for its next log. What an earlier command left there is replaced. */
    FileChannel open(String node, LogBundle.Header log) throws IOException {
        Path folder = root.resolve(LogPlaces.bundleName(node).replace('/', '_').replace("..", "__"));
        Path file = Files.createDirectories(folder).resolve(log.container().toString());
        return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, begun.add(file) ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
    }
}
