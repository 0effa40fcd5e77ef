package org.minihadoop.yarn.nodemanager.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.Disks;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One container's folders.
 *
 * @param localDirectories the node's that had room when it started; it works in the first
 */
public record Workspace(ContainerRequest request, List<Path> localDirectories, Path logs) {

    private static final Logger LOG = LoggerFactory.getLogger(Workspace.class);
    private static final int ERROR_TAIL_BYTES = 4096;
    private static final int RECLAIMED_LOG_BYTES = 64 * 1024;

    static Workspace choose(ContainerRequest request, Disks disks) throws ClusterException {
        return new Workspace(
                request,
                disks.localDirectories(),
                NodeDirectories.logsOf(disks.logDirectories().get(0), request.id()));
    }

    public Path workingDirectory() {
        return applicationDirectories().get(0).resolve(request.id().toString());
    }

    List<Path> applicationDirectories() {
        return localDirectories.stream()
                .map(directory -> NodeDirectories.ofApplication(
                        directory, request.user(), request.id().application()))
                .toList();
    }

    Path tokenFile() {
        return workingDirectory().resolve("container_tokens");
    }

    Path script() {
        return workingDirectory().resolve("launch_container.sh");
    }

    void create(String scriptText, Map<String, Path> resources) throws IOException {
        for (Path directory : applicationDirectories()) {
            NodeDirectories.createPrivate(directory);
        }
        NodeDirectories.createPrivate(logs);
        Path workingDirectory = Files.createDirectory(workingDirectory());
        Files.write(tokenFile(), request.launch().credentials().encode());
        Files.writeString(script(), scriptText);
        for (Map.Entry<String, Path> resource : resources.entrySet()) {
            Path link = workingDirectory.resolve(ContainerRequest.linkPath(resource.getKey()));
            NodeDirectories.createPrivate(FileTrees.parentOf(link));
            Files.createSymbolicLink(link, resource.getValue());
        }
        // Stock commands point java.io.tmpdir here.
        if (!Files.exists(workingDirectory.resolve("tmp"))) {
            Files.createDirectory(workingDirectory.resolve("tmp"));
        }
    }

    /** The end of each log whose name says that it holds standard error, such as {@code AppMaster.stderr}. */
    String errorTails() throws IOException {
        StringBuilder tails = new StringBuilder();
        for (Path log : FileTrees.children(logs)) {
            if (String.valueOf(log.getFileName()).contains(LogPlaces.ERROR_FILE)
                    && Files.isRegularFile(log)
                    && Files.size(log) > 0) {
                tails.append("\nThe end of its ")
                        .append(log.getFileName())
                        .append(":\n")
                        .append(new String(tail(log, ERROR_TAIL_BYTES), UTF_8).stripTrailing());
            }
        }
        return tails.toString();
    }

    /** Gives the disk back: removes the working directory, and keeps only the end of each log. */
    public void reclaim() {
        Cleaner.deleteNow(workingDirectory());
        try {
            for (Path log : FileTrees.children(logs)) {
                if (Files.isRegularFile(log, NOFOLLOW_LINKS) && Files.size(log) > RECLAIMED_LOG_BYTES) {
                    byte[] end = tail(log, RECLAIMED_LOG_BYTES);
                    // A new file, so that whoever is reading a piece of the old one gets all of that piece.
                    Files.delete(log);
                    Files.writeString(log, "\n[The disk was running out, so only the end of this log was kept.]\n");
                    Files.write(log, end, APPEND);
                }
            }
        } catch (IOException e) {
            LOG.warn(
                    "Cannot shorten the logs in {}: {}",
                    logs,
                    ClusterException.from(e).getMessage());
        }
    }

    private static byte[] tail(Path log, int bytes) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - bytes));
            return in.readNBytes(bytes);
        }
    }
}
