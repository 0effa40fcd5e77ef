package org.minihadoop.yarn.nodemanager.logs;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import org.minihadoop.yarn.logs.LogBundle;
import org.minihadoop.yarn.protocol.ContainerId;

/** One of a container's logs, at the length that it had when it was found. */
record LogFile(Path path, LogBundle.Header header) {
    /** Empty unless it is a plain file. A link is not followed, since it could lead anywhere. */
    static Optional<LogFile> at(Path path, ContainerId container) throws IOException {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            LogBundle.Header header = new LogBundle.Header(
                    container,
                    String.valueOf(path.getFileName()),
                    file.lastModifiedTime().toMillis(),
                    file.size());
            return file.isRegularFile() ? Optional.of(new LogFile(path, header)) : Optional.empty();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    static void bundle(List<LogFile> files, OutputStream out) throws IOException {
        LogBundle.Writer bundle = new LogBundle.Writer(out);
        for (LogFile file : files) {
            file.addTo(bundle, 0, file.header().length());
        }
        bundle.finish();
    }

    void addTo(LogBundle.Writer bundle, long offset, long end) throws IOException {
        try (FileChannel file = FileChannel.open(path, NOFOLLOW_LINKS)) {
            bundle.add(
                    new LogBundle.Header(header.container(), header.fileName(), header.modifiedMillis(), end - offset),
                    Channels.newInputStream(file.position(offset)));
        }
    }
}
