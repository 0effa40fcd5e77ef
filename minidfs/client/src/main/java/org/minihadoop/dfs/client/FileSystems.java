package org.minihadoop.dfs.client;

import java.io.Closeable;
import java.io.IOException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.local.LocalFileSystem;

/** One user's way to every file system. It keeps one client for each cluster, and closes them with itself. */
public final class FileSystems implements Closeable {
    public static final String DEFAULT_KEY = "fs.defaultFS";

    private final Settings settings;

    public FileSystems(Settings settings, Identity identity) {
        this.settings = settings;
    }

    /** The file system that {@code fs.defaultFS} names. */
    public FileSystem getDefault() throws IOException {
        return get(Location.parse(settings.string(DEFAULT_KEY, "file:///")));
    }

    public FileSystem local() {
        return new LocalFileSystem(settings);
    }

    /** The file system that holds a location. Nothing is connected until the first call. */
    public FileSystem get(Location location) throws IOException {
        if (location.isLocal()) {
            return local();
        }
        throw new ClusterException(ErrorCode.UNSUPPORTED, "No FileSystem for scheme \"" + location.scheme() + "\"");
    }

    /** What a user means by a full location, by a path on the default file system, or by a relative one. */
    public Location resolve(String text) throws IOException {
        Location.Parts parts = Location.Parts.of(text);
        FileSystem files = parts.scheme().isEmpty() ? getDefault() : get(Location.parse(text));
        return files.locate(files.workingDirectory().resolve(parts.path()));
    }

    @Override
    public void close() {}
}
