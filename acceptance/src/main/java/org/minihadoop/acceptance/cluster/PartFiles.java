package org.minihadoop.acceptance.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A job's output, read with the stock client. */
public final class PartFiles {
    private PartFiles() {}

    /** The part files in order. A job that left no {@code _SUCCESS} has none. */
    public static List<Path> list(FileSystem files, String directory) throws IOException {
        if (!files.exists(new Path(directory, "_SUCCESS"))) {
            throw new IOException(directory + " has no _SUCCESS.");
        }
        return Arrays.stream(files.globStatus(new Path(directory, "part-*")))
                .map(FileStatus::getPath)
                .toList();
    }

    public static String text(FileSystem files, String directory) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path part : list(files, directory)) {
            try (InputStream in = files.open(part)) {
                text.append(new String(in.readAllBytes(), UTF_8));
            }
        }
        return text.toString();
    }
}
