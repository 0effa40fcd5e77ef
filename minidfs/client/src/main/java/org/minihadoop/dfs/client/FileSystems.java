package org.minihadoop.dfs.client;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.connection.ClientConfig;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.local.LocalFileSystem;
import org.minihadoop.dfs.protocol.DfsProtocols;

/** One user's way to every file system. It keeps one client for each cluster, and closes them with itself. */
public final class FileSystems implements Closeable {
    public static final String DEFAULT_KEY = "fs.defaultFS";

    private final Settings settings;
    private final Identity identity;
    private final Map<String, DfsFileSystem> clusters = new HashMap<>();

    public FileSystems(Settings settings, Identity identity) {
        this.settings = settings;
        this.identity = identity;
    }

    /** The file system that {@code fs.defaultFS} names. */
    public FileSystem getDefault() throws IOException {
        return get(defaultLocation());
    }

    public FileSystem local() {
        return new LocalFileSystem(settings);
    }

    /** The file system that holds a location. Nothing is connected until the first call. */
    public FileSystem get(Location location) throws IOException {
        if (location.scheme().equals(Location.HDFS)) {
            return cluster(location.authority().isEmpty() ? defaultAuthority(location) : location.authority());
        }
        if (!location.isLocal()) {
            throw new ClusterException(
                    ErrorCode.UNSUPPORTED,
                    "No FileSystem for scheme \"" + location.scheme() + "\": use hdfs:// or file://.");
        }
        if (!location.authority().isEmpty()) {
            throw new ClusterException(
                    ErrorCode.INVALID_PATH, location + " names a host. A local path has three slashes: file:///path.");
        }
        return local();
    }

    /** What a user means by a full location, by a path on the default file system, or by a relative one. */
    public Location resolve(String text) throws IOException {
        Location.Parts parts = Location.Parts.of(text);
        FileSystem files = parts.scheme().isEmpty() ? getDefault() : get(Location.parse(text));
        return files.locate(files.workingDirectory().resolve(parts.path()));
    }

    @Override
    public synchronized void close() {
        for (DfsFileSystem cluster : clusters.values()) {
            cluster.close();
        }
    }

    private Location defaultLocation() {
        String text = settings.string(DEFAULT_KEY, "file:///");
        if (Location.Parts.of(text).scheme().isEmpty()) {
            throw settings.invalid(DEFAULT_KEY, "a location such as hdfs://localhost:8020 or file:///");
        }
        return Location.parse(text);
    }

    private String defaultAuthority(Location wanted) throws ClusterException {
        Location fallback = defaultLocation();
        if (!fallback.scheme().equals(Location.HDFS) || fallback.authority().isEmpty()) {
            throw new ClusterException(
                    ErrorCode.INVALID_PATH,
                    wanted + " names no NameNode, and nor does " + DEFAULT_KEY
                            + ". Write it as hdfs://host:port/path.");
        }
        return fallback.authority();
    }

    private synchronized DfsFileSystem cluster(String authority) throws ClusterException {
        DfsFileSystem cluster = clusters.get(authority);
        if (cluster == null) {
            ClusterLink link = ClusterLink.to(addressOf(authority), ClientConfig.from(settings), identity);
            cluster = new DfsFileSystem(authority, identity.user(), link);
            clusters.put(authority, cluster);
        }
        return cluster;
    }

    private static InetSocketAddress addressOf(String authority) throws ClusterException {
        boolean hasPort = authority.lastIndexOf(':') > authority.lastIndexOf(']');
        Optional<InetSocketAddress> address =
                Addresses.parse(hasPort ? authority : authority + ":" + DfsProtocols.DEFAULT_NAMENODE_PORT);
        if (address.isEmpty() || address.get().isUnresolved()) {
            throw new ClusterException(
                    ErrorCode.UNREACHABLE,
                    "hdfs://" + authority + " is not a known host and a port. A path on the default cluster has three "
                            + "slashes: hdfs:///path.");
        }
        return address.get();
    }
}
