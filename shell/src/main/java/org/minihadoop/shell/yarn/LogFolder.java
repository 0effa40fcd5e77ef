package org.minihadoop.shell.yarn;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.protocol.ContainerId;

/**
 * Where {@code yarn logs -out} puts logs: a folder for each node, and in it a file for each container. Its own failures
 * are unchecked, so that they end the command and are not taken for those of the node that is being read.
 */
final class LogFolder {
    @FunctionalInterface
    interface Log {
        void writeTo(OutputStream target) throws IOException;
    }

    private final Path root;
    private final Set<Path> begun = new HashSet<>();

    LogFolder(Path root) {
        this.root = root;
    }

    /** Adds one log to its container's file. What an earlier command left there is replaced. */
    void add(String node, ContainerId container, Log log) throws IOException {
        Path folder = root.resolve(LogPlaces.bundleName(node).replace('/', '_').replace("..", "__"));
        try (PrintStream target = open(folder, container)) {
            log.writeTo(target);
            if (target.checkError()) {
                throw unwritable("its disk is full or failing");
            }
        }
    }

    private PrintStream open(Path folder, ContainerId container) {
        try {
            Path file = Files.createDirectories(folder).resolve(container.toString());
            return new PrintStream(new BufferedOutputStream(new FileOutputStream(file.toFile(), !begun.add(file))));
        } catch (IOException e) {
            throw unwritable(ClusterException.from(e).getMessage());
        }
    }

    private BadInputException unwritable(String cause) {
        return new BadInputException(
                "Cannot write the logs in " + root + " (" + cause + "). Give -out another directory.");
    }
}
