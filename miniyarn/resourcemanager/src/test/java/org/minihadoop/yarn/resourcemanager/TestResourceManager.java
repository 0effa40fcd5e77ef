package org.minihadoop.yarn.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.yarn.client.AdminClient;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeTrackerClient;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.YarnProtocols.Port;

/** A real ResourceManager on free ports, with real clients, and nodes that the test speaks for. */
final class TestResourceManager implements AutoCloseable {
    static final Resource GIGABYTE = new Resource(1024, 1);
    static final Duration LONG = Duration.ofSeconds(20);

    final Path directory;
    final YarnClient yarn;

    private final List<Throwable> fatalErrors = new CopyOnWriteArrayList<>();
    private final List<AutoCloseable> clients = new ArrayList<>();
    private Settings settings;
    private ResourceManager daemon;

    TestResourceManager(Path directory, String... settingLines) throws IOException {
        this.directory = directory;
        settings = QueueSettings.of(settingLines)
                .with(Settings.DATA_DIRECTORY_KEY, directory.toString())
                .with("minihadoop.conf.dir", directory.toString());
        for (Port port : Port.values()) {
            settings = settings.with(port.key(), "127.0.0.1:0");
        }
        ClusterSecret.createIfAbsent(settings, Storage.disk());
        start();
        for (Port port : Port.values()) {
            settings = settings.with(port.key(), Addresses.format(daemon.address(port)));
        }
        yarn = as(Identity.operatingSystemUser());
    }

    Settings settings() {
        return settings;
    }

    void start() throws IOException {
        daemon = ResourceManager.start(settings, DaemonContext.system(fatalErrors::add));
    }

    void stop() throws IOException {
        daemon.close();
    }

    void restart() throws IOException {
        stop();
        start();
    }

    YarnClient as(String user) {
        return closedLater(new YarnClient(settings, Identity.of(user)));
    }

    AdminClient admin(String user) {
        return closedLater(new AdminClient(settings, Identity.of(user)));
    }

    PuppetNode node(String host) throws IOException {
        PuppetNode node = new PuppetNode(
                new NodeId(host, 1),
                closedLater(new NodeTrackerClient(Port.TRACKER.address(settings), ClusterSecret.load(settings))));
        node.register();
        return node;
    }

    ApplicationId submit(Submission.Retries retries) throws IOException {
        ApplicationId id = yarn.newApplication().id();
        yarn.submit(new Submission(
                id,
                Description.of("test", "YARN"),
                Optional.of(new Submission.Master(GIGABYTE, LaunchContext.of("true"))),
                retries));
        return id;
    }

    ApplicationId submit() throws IOException {
        return submit(Submission.Retries.DEFAULT);
    }

    /** The client that the master of this order would make, not yet registered. */
    MasterClient masterOf(NodeOrder.StartMaster order) throws IOException {
        return closedLater(MasterClient.of(settings, order.launch().credentials()));
    }

    /** Has the node start the next master that it is told to, and registers that. */
    MasterClient runMaster(PuppetNode node) throws IOException {
        MasterClient master = masterOf(node.startMaster());
        master.register(new MasterAddress("localhost", 7, ""));
        return master;
    }

    /** Submits an application whose master is the test, and registers that. */
    MasterClient unmanagedMaster(ApplicationId id) throws IOException {
        yarn.submit(Submission.unmanaged(id, Description.of("unmanaged", "YARN")));
        MasterClient master = closedLater(
                new MasterClient(settings, yarn.report(id).masterToken().orElseThrow()));
        master.register(MasterAddress.UNKNOWN);
        return master;
    }

    static List<Container> awaitGrants(MasterClient master, int count) throws IOException {
        return collect(master, count, Allocation::granted);
    }

    static List<ContainerStatus> awaitEnds(MasterClient master, int count) throws IOException {
        return collect(master, count, Allocation::ended);
    }

    private static <T> List<T> collect(MasterClient master, int count, Function<Allocation, List<T>> part)
            throws IOException {
        List<T> items = new ArrayList<>();
        long startNanos = System.nanoTime();
        while (items.size() < count) {
            assertThat(Duration.ofNanos(System.nanoTime() - startNanos))
                    .as("the wait for more than %s", items)
                    .isLessThan(LONG);
            items.addAll(part.apply(master.awaitNews(LONG)));
        }
        return items;
    }

    @Override
    public void close() throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
        stop();
        assertThat(fatalErrors).isEmpty();
    }

    private <T extends AutoCloseable> T closedLater(T client) {
        clients.add(client);
        return client;
    }
}
