package org.minihadoop.yarn.nodemanager.logs;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.OwnerIdentity;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.NodeId;

/** The folder in the DFS that keeps finished applications' logs. It is written as the cluster's owner. */
final class LogArchive implements Closeable {
    private static final String RETENTION_KEY = "yarn.log-aggregation.retain-seconds";
    private static final Duration BETWEEN_EXPIRIES = Duration.ofHours(1);
    private static final Mode OWNER_ONLY = new Mode(0700);

    private final FileSystems fileSystems;
    private final String root;
    private final Optional<Duration> retention;
    private final AtomicLong nextExpiryMillis = new AtomicLong();

    private LogArchive(Settings settings, FileSystems fileSystems) {
        this.fileSystems = fileSystems;
        this.root = LogPlaces.collectedRoot(settings);
        this.retention = settings.string(RETENTION_KEY, "").equals("-1")
                ? Optional.empty()
                : Optional.of(settings.positiveDuration(RETENTION_KEY, SECONDS, Duration.ofDays(30)));
    }

    /** Empty if logs are to stay on their nodes, as they also do in a cluster that has no DFS. */
    static Optional<LogArchive> from(Settings settings) throws IOException {
        Location.Parts dfs = Location.Parts.of(settings.string(FileSystems.DEFAULT_KEY, ""));
        if (!settings.bool("yarn.log-aggregation-enable", true) || !dfs.scheme().equals(Location.HDFS)) {
            return Optional.empty();
        }
        Identity owner = OwnerIdentity.towards(dfs.authority(), TokenKind.DFS_USER, ClusterSecret.load(settings));
        return Optional.of(new LogArchive(settings, new FileSystems(settings, owner)));
    }

    /** Returns once the bundle is whole, on disk and under its final name. */
    void store(ApplicationId application, String user, NodeId node, List<LogFile> logs) throws IOException {
        Location folder = fileSystems.resolve(root).child(application.toString());
        FileSystem files = fileSystems.get(folder);
        files.mkdirs(folder.path().parent());
        files.mkdirs(folder.path(), OWNER_ONLY);
        if (!user.equals(Identity.operatingSystemUser())) {
            files.setOwner(folder.path(), user, null);
        }
        String name = LogPlaces.bundleName(node.toString());
        FsPath unfinished = folder.path().child(LogPlaces.UNFINISHED_PREFIX + name);
        try (FileOutput out = files.create(unfinished, CreateOptions.OVERWRITE)) {
            LogFile.bundle(logs, out);
        }
        files.replace(unfinished, folder.path().child(name));
    }

    /** Removes the logs whose time is up, unless that was done lately. */
    void expire(long nowMillis) throws IOException {
        if (retention.isEmpty() || nowMillis < nextExpiryMillis.get()) {
            return;
        }
        nextExpiryMillis.set(nowMillis
                + Math.min(BETWEEN_EXPIRIES.toMillis(), retention.get().toMillis()));
        Location folder = fileSystems.resolve(root);
        FileSystem files = fileSystems.get(folder);
        for (FileStatus logs : files.list(folder.path())) {
            if (logs.name().matches("application_\\d+_\\d+")
                    && logs.modifiedMillis() < nowMillis - retention.get().toMillis()) {
                files.deleteTree(logs.path());
            }
        }
    }

    @Override
    public void close() throws IOException {
        fileSystems.close();
    }
}
