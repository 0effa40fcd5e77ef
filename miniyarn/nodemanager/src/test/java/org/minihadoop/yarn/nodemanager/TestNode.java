package org.minihadoop.yarn.nodemanager;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.YarnProtocols;

/** A real NodeManager under a scripted ResourceManager, with one application. It has no DFS, so its logs stay. */
final class TestNode implements BeforeEachCallback, AfterEachCallback {
    static final String USER = "ada";

    final ApplicationId application =
            new ApplicationId(ThreadLocalRandom.current().nextLong(1L << 50), 1);
    final AttemptId attempt = new AttemptId(application, 1);
    final List<Throwable> fatalErrors = new CopyOnWriteArrayList<>();
    Storage storage = Storage.disk();
    Path directory;
    Settings settings;
    ClusterSecret secret;
    ScriptedResourceManager resourceManager;
    NodeManager manager;
    private int containers;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        directory = Files.createTempDirectory("node");
        settings = Settings.of(Map.of(
                Settings.DATA_DIRECTORY_KEY,
                directory.toString(),
                "yarn.nodemanager.webapp.address",
                "127.0.0.1:0",
                "mapreduce.shuffle.port",
                "0",
                "yarn.log-aggregation-enable",
                "false",
                "yarn.nodemanager.container-monitor.interval-ms",
                "50",
                "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms",
                "50"));
        ClusterSecret.createIfAbsent(settings, Storage.disk());
        secret = ClusterSecret.load(settings);
        resourceManager = new ScriptedResourceManager(secret);
        settings = settings.with(YarnProtocols.Port.TRACKER.key(), Addresses.format(resourceManager.address()));
        start(Map.of());
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        manager.close();
        resourceManager.close();
        Cleaner.deleteNow(directory);
        assertThat(fatalErrors).isEmpty();
    }

    void start(Map<String, String> overrides) throws IOException {
        manager = NodeManager.start(
                settings.with(overrides), new DaemonContext(storage, Clock.system(), fatalErrors::add));
        manager.ready().orTimeout(30, SECONDS).join();
    }

    void restart(Map<String, String> overrides) throws IOException {
        manager.close();
        start(overrides);
    }

    Grant grant(int megabytes) {
        return new Grant(
                ContainerId.of(attempt, 0, ++containers), manager.id(), new Resource(megabytes, 1), 0, 0, false);
    }

    ContainerId launch(Grant grant, LaunchContext launch) {
        resourceManager.give(new NodeOrder.StartMaster(grant, USER, launch));
        return grant.id();
    }

    ContainerId launch(String command) {
        return launch(grant(512), LaunchContext.of(command));
    }

    ContainerStatus run(LaunchContext launch) {
        return resourceManager.awaitEnd(launch(grant(512), launch));
    }

    /** What a container that must succeed prints. */
    String outputOf(LaunchContext launch) throws IOException {
        ContainerStatus status = run(launch);
        assertThat(status.exitStatus()).as(status.diagnostics()).isZero();
        return output(status.id());
    }

    String output(ContainerId id) throws IOException {
        Path file = logs(id).resolve("stdout");
        return Files.exists(file) ? Files.readString(file) : "";
    }

    /** The processes whose ids a container prints, one to a line. */
    List<Long> awaitProcessIds(ContainerId id, int count) throws IOException {
        await().until(() -> output(id).lines().count() == count);
        return output(id).lines().map(Long::valueOf).toList();
    }

    static boolean isAlive(long processId) {
        try {
            return Host.local().process(processId).isPresent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path logs(ContainerId id) {
        return NodeDirectories.logsOf(directory.resolve("userlogs"), id);
    }

    Path applicationDirectory() {
        return NodeDirectories.ofApplication(directory.resolve("nm-local-dir"), USER, application);
    }
}
