package org.minihadoop.testkit;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.settings.SiteFile;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.namenode.NameNodeFormat;

/**
 * A cluster inside this JVM, on free ports and in a temporary directory; containers are still processes. Daemons go by
 * the names {@code namenode}, {@code resourcemanager}, {@code datanode-1} and {@code nodemanager-1}. One that is stopped
 * and started again keeps its ports and data. Closing the cluster fails if a daemon hit a fatal error that the test did not take.
 */
public final class TestCluster implements Closeable {
    public static final String NAMENODE = "namenode";
    public static final String RESOURCEMANAGER = "resourcemanager";

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(10);

    private final ClusterSpec spec;
    private final Resources resources;
    private final Path directory;
    private final Map<String, Daemon> running = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> ownSettings = new HashMap<>();
    private final Map<String, Throwable> fatalErrors = new ConcurrentHashMap<>();
    private final FileSystems owners;
    private Settings settings;

    private TestCluster(ClusterSpec spec, Resources resources) throws IOException {
        this.spec = spec;
        this.resources = resources;
        this.directory = Files.createTempDirectory("minihadoop-test");
        resources.add(() -> FileTrees.delete(directory));
        resources.add(this::stopAll);
        this.settings = Settings.of(Map.of(
                        Settings.DATA_DIRECTORY_KEY,
                        directory.toString(),
                        "minihadoop.conf.dir",
                        configurationDirectory().toString(),
                        "yarn.nodemanager.resource.memory-mb",
                        "4096"))
                .with(spec.sharedSettings());
        startAll();
        this.owners = fileSystems(Identity.operatingSystemUser());
    }

    public static ClusterSpec builder() {
        return new ClusterSpec();
    }

    /** The file system alone. */
    public static TestCluster withDataNodes(int count) throws IOException {
        return builder().dataNodes(count).start();
    }

    /** The whole stack, with a DataNode and a NodeManager for each node. */
    public static TestCluster withNodes(int count) throws IOException {
        return builder().dataNodes(count).nodeManagers(count).start();
    }

    static TestCluster start(ClusterSpec spec) throws IOException {
        return Resources.open(resources -> new TestCluster(spec, resources));
    }

    /** All that a client needs. */
    public synchronized Settings settings() {
        return settings;
    }

    /** What a daemon starts with: the clients' settings, and its own ports and directories. */
    public synchronized Settings settingsOf(String daemon) {
        return settings.with(ownSettingsOf(daemon));
    }

    /** The clients' settings as files, for {@code HADOOP_CONF_DIR}. */
    public Path configurationDirectory() {
        return directory.resolve("conf");
    }

    /** Where a daemon keeps its data, unless the test set that. Any other name gives a place that goes with the cluster. */
    public Path directoryOf(String daemon) {
        return directory.resolve(daemon);
    }

    /** The DFS as the cluster's owner. */
    public FileSystem fileSystem() throws IOException {
        return owners.getDefault();
    }

    /** New clients for a user, closed with the cluster. */
    public FileSystems fileSystems(String user) {
        return resources.add(new FileSystems(settings(), Identity.of(user)));
    }

    public synchronized <D extends Daemon> D daemon(String name, Class<D> type) {
        Daemon daemon = running.get(name);
        if (daemon == null) {
            throw new IllegalStateException(name + " is not running, only " + running.keySet());
        }
        return type.cast(daemon);
    }

    public synchronized List<String> runningDaemons() {
        return List.copyOf(running.keySet());
    }

    /** Changes a setting for a daemon's next start. */
    public synchronized void setFor(String daemon, String key, String value) {
        ownSettingsOf(daemon).put(key, value);
    }

    /** Starts a stopped daemon, or a new node such as {@code datanode-4}, and waits until it is ready. */
    public void start(String name) throws IOException {
        awaitReady(name, launch(name));
    }

    /** Starts a daemon without waiting for its master to take it in. */
    public synchronized Daemon launch(String name) throws IOException {
        if (running.containsKey(name)) {
            throw new IllegalStateException(name + " is already running");
        }
        Role role = Role.of(name);
        DaemonContext context = new DaemonContext(
                spec.storageOf(name), spec.clockOf(name), failure -> fatalErrors.putIfAbsent(name, failure));
        Role.Started started = role.start(settingsOf(name), context);
        running.put(name, started.daemon());
        ownSettingsOf(name).putAll(started.addresses());
        if (role.isMaster()) {
            settings = settings.with(started.addresses());
            Files.writeString(
                    Files.createDirectories(configurationDirectory()).resolve("core-site.xml"),
                    SiteFile.format(settings.asMap()));
        }
        return started.daemon();
    }

    public synchronized void stop(String name) throws IOException {
        Daemon daemon = daemon(name, Daemon.class);
        running.remove(name);
        daemon.close();
    }

    public void restart(String name) throws IOException {
        stop(name);
        start(name);
    }

    /** The fatal error that a daemon has reported, if any. Once taken, it no longer fails {@link #close}. */
    public Optional<Throwable> takeFatalError(String daemon) {
        return Optional.ofNullable(fatalErrors.remove(daemon));
    }

    /** Waits for a condition, and describes the cluster if it does not come. */
    public void await(String what, Futures.Work<Boolean> condition) throws IOException {
        long start = System.nanoTime();
        while (!condition.run()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()
                    || Thread.currentThread().isInterrupted()) {
                throw new AssertionError("Gave up waiting for " + what + ". Running: " + runningDaemons()
                        + ". Fatal errors: " + fatalErrors);
            }
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
    }

    @Override
    public void close() throws IOException {
        Map<String, Throwable> untaken = Map.copyOf(fatalErrors);
        resources.close();
        for (Map.Entry<String, Throwable> fatal : untaken.entrySet()) {
            throw new AssertionError(fatal.getKey() + " hit a fatal error", fatal.getValue());
        }
    }

    private void startAll() throws IOException {
        NameNodeFormat.format(settingsOf(NAMENODE), spec.storageOf(NAMENODE), false);
        launch(NAMENODE);
        if (spec.nodeManagerCount() > 0) {
            launch(RESOURCEMANAGER);
        }
        for (int node = 1; node <= spec.dataNodeCount(); node++) {
            launch("datanode-" + node);
        }
        for (int node = 1; node <= spec.nodeManagerCount(); node++) {
            launch("nodemanager-" + node);
        }
        for (String name : runningDaemons()) {
            awaitReady(name, daemon(name, Daemon.class));
        }
    }

    private void awaitReady(String name, Daemon daemon) throws IOException {
        await(name + " to be ready", () -> daemon.ready().isDone() || fatalErrors.containsKey(name));
        Optional<Throwable> fatal = takeFatalError(name);
        if (fatal.isPresent()) {
            throw ClusterException.from(fatal.get());
        }
        Futures.await(daemon.ready());
    }

    /** NodeManagers first, as they write their last logs to the DFS, and the NameNode last. */
    private void stopAll() throws IOException {
        List<String> names = new ArrayList<>(runningDaemons());
        names.sort(Comparator.comparing(Role::of));
        try (Resources inReverse = new Resources()) {
            names.forEach(name -> inReverse.add(() -> stop(name)));
        }
    }

    private Map<String, String> ownSettingsOf(String daemon) {
        return ownSettings.computeIfAbsent(daemon, name -> {
            Map<String, String> own = new HashMap<>(Role.of(name).anyPorts());
            own.putAll(Role.of(name).directoriesUnder(directoryOf(name)));
            own.keySet().removeAll(spec.sharedSettings().keySet());
            own.putAll(spec.settingsOf(name));
            return own;
        });
    }
}
