package org.minihadoop.yarn.nodemanager.logs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.minihadoop.common.http.Response;
import org.minihadoop.common.http.ResponseStream;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;

/** The logs on this node's disks. An application's are not removed while someone reads them. */
public final class LocalLogs {
    private final NodeDirectories directories;
    private final Cleaner cleaner;
    private final Map<ApplicationId, Integer> readers = new HashMap<>();
    private final Set<ApplicationId> doomed = new HashSet<>();

    public LocalLogs(NodeDirectories directories, Cleaner cleaner) {
        this.directories = directories;
        this.cleaner = cleaner;
    }

    List<LogFile> of(ApplicationId application) throws IOException {
        List<LogFile> files = new ArrayList<>();
        for (Path directory : directories.logsOf(application)) {
            for (ContainerId container : NodeDirectories.containersIn(directory).keySet()) {
                files.addAll(in(directory.resolve(container.toString()), container));
            }
        }
        return files;
    }

    List<LogFile> of(ContainerId container) throws IOException {
        List<LogFile> files = new ArrayList<>();
        for (Path directory : directories.logs()) {
            files.addAll(in(NodeDirectories.logsOf(directory, container), container));
        }
        return files;
    }

    /** Runs the reader while the application's logs stay where they are. */
    void whileReading(ApplicationId application, Response.Body reader, ResponseStream out) throws IOException {
        countReader(application, 1);
        try {
            reader.writeTo(out);
        } finally {
            countReader(application, -1);
        }
    }

    synchronized void remove(ApplicationId application) {
        doomed.add(application);
        countReader(application, 0);
    }

    /** Removes the logs of applications that ended, as {@link #markEnd} noted, before this time. */
    void removeEndedBefore(long millis, Collection<ApplicationId> unfinished) throws IOException {
        for (Path directory : directories.logs()) {
            for (Map.Entry<ApplicationId, Path> logs :
                    NodeDirectories.applicationsIn(directory).entrySet()) {
                if (!unfinished.contains(logs.getKey())
                        && logs.getValue().toFile().lastModified() < millis) {
                    remove(logs.getKey());
                }
            }
        }
    }

    void markEnd(ApplicationId application, long millis) {
        directories.logsOf(application).forEach(directory -> directory.toFile().setLastModified(millis));
    }

    private synchronized void countReader(ApplicationId application, int change) {
        if (readers.merge(application, change, Integer::sum) == 0) {
            readers.remove(application);
            if (doomed.remove(application)) {
                directories.logsOf(application).forEach(cleaner::delete);
            }
        }
    }

    private static List<LogFile> in(Path directory, ContainerId container) throws IOException {
        List<LogFile> files = new ArrayList<>();
        for (Path path : FileTrees.children(directory)) {
            LogFile.at(path, container).ifPresent(files::add);
        }
        return files;
    }
}
