package org.minihadoop.yarn.nodemanager;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.http.HttpServer;
import org.minihadoop.common.http.Route;
import org.minihadoop.common.launch.JavaRuntime;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.yarn.nodemanager.containers.ApplicationListener;
import org.minihadoop.yarn.nodemanager.containers.ContainerManager;
import org.minihadoop.yarn.nodemanager.containers.ContainerService;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.Disks;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.launch.ContainerEnvironment;
import org.minihadoop.yarn.nodemanager.launch.Launcher;
import org.minihadoop.yarn.nodemanager.launch.Spawner;
import org.minihadoop.yarn.nodemanager.link.NodeProfile;
import org.minihadoop.yarn.nodemanager.link.ResourceManagerLink;
import org.minihadoop.yarn.nodemanager.localization.Fetcher;
import org.minihadoop.yarn.nodemanager.localization.ResourceCache;
import org.minihadoop.yarn.nodemanager.logs.LocalLogs;
import org.minihadoop.yarn.nodemanager.logs.LogCollector;
import org.minihadoop.yarn.nodemanager.logs.LogRoutes;
import org.minihadoop.yarn.nodemanager.processes.LeftoverContainers;
import org.minihadoop.yarn.nodemanager.processes.Reaper;
import org.minihadoop.yarn.nodemanager.shuffle.ShuffleService;
import org.minihadoop.yarn.nodemanager.usage.DiskGuard;
import org.minihadoop.yarn.nodemanager.usage.UsageMonitor;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;

/** Runs containers for the ResourceManager, and serves their map output and logs. Closing it ends every container. */
public final class NodeManager implements Daemon {
    private static final Duration LONGEST_LAST_UPLOAD = Duration.ofSeconds(8);

    private final DaemonContext context;
    private final Resources opened;
    private final Host host;
    private final NodeConfig config;
    private final NodeDirectories directories;
    private final CallerCheck callerCheck;
    private final CompletableFuture<NodeId> id = new CompletableFuture<>();
    private final InetSocketAddress httpAddress;
    private final InetSocketAddress shuffleAddress;
    private final ResourceManagerLink link;
    private final ContainerManager containers;
    private final LogCollector collector;

    public static NodeManager start(Settings settings, DaemonContext context) throws IOException {
        return Resources.open(opened -> new NodeManager(settings, context, opened));
    }

    private NodeManager(Settings settings, DaemonContext context, Resources opened) throws IOException {
        this.context = context;
        this.opened = opened;
        this.host = Host.local();
        this.config = NodeConfig.from(settings, host);
        this.directories = NodeDirectories.from(settings);
        this.callerCheck = CallerCheck.from(settings, ClusterSecret.load(settings), context.clock());
        opened.add(directories.claim(context.storage()));

        Cleaner cleaner = opened.add(new Cleaner());
        Disks disks = new Disks(directories, context.storage(), settings);
        LocalLogs logs = new LocalLogs(directories, cleaner);
        ShuffleService shuffle = new ShuffleService(directories);
        ContainerEnvironment environment = new ContainerEnvironment(
                settings, JavaRuntime.current(directories.local().get(0)));
        this.collector = opened.add(new LogCollector(settings, logs, id, context));
        this.containers = openContainers(
                new Spawner(host, disks, environment, cleaner),
                opened.add(new Fetcher(settings, disks, cleaner)),
                cleaner,
                List.of(shuffle, collector));
        collector.expireLocalLogsExcept(containers::applications);

        // Sending a file can wait for the disk, which must not hold up the calls that start containers.
        this.shuffleAddress = serveHttp(
                "shuffle",
                Runtime.getRuntime().availableProcessors(),
                config.shuffleAddress(),
                List.of(shuffle.route()));
        this.httpAddress =
                serveHttp("nodemanager-http", 1, config.httpAddress(), new LogRoutes(logs, containers).routes());
        Map<String, byte[]> serviceMetadata =
                Map.of(ShuffleProtocol.SERVICE_NAME, ShuffleProtocol.metadataFor(shuffleAddress.getPort()));
        environment.describeNode(httpAddress.getPort(), serviceMetadata);
        serveMasters(new ContainerService(containers, callerCheck, serviceMetadata, id));

        UsageMonitor usage = opened.add(new UsageMonitor(settings, host, containers, context.onFatalError()));
        opened.add(new DiskGuard(disks, containers, context.onFatalError()));
        Machine machine = new Machine(host.bootId(), Runtime.getRuntime().availableProcessors());
        NodeProfile profile = new NodeProfile(
                id(), Addresses.format(httpAddress), config.capacity(), machine, disks::problem, usage::latest);
        this.link = opened.add(new ResourceManagerLink(settings, profile, containers, context.onFatalError()));
        // Closed first, so that the link can still report their ends.
        opened.add(containers);
    }

    public NodeId id() {
        return id.join();
    }

    /** Where masters start containers. */
    public InetSocketAddress address() {
        return id().address();
    }

    public InetSocketAddress httpAddress() {
        return httpAddress;
    }

    public InetSocketAddress shuffleAddress() {
        return shuffleAddress;
    }

    @Override
    public CompletableFuture<Void> ready() {
        return link.registered();
    }

    @Override
    public void close() throws IOException {
        opened.close();
    }

    /** A drained node is told to stop just after its last application ends, so those logs get time to reach the DFS. */
    @Override
    public void closeAfterFatalError() throws IOException {
        try (opened) {
            containers.close();
            collector.finishUploads(LONGEST_LAST_UPLOAD);
        }
    }

    private ContainerManager openContainers(
            Spawner spawner, Fetcher fetcher, Cleaner cleaner, List<ApplicationListener> services) throws IOException {
        List<ContainerId> leftovers = LeftoverContainers.end(directories, host);
        for (Path directory : directories.local()) {
            FileTrees.children(NodeDirectories.cacheIn(directory)).forEach(cleaner::delete);
        }
        ResourceCache cache = new ResourceCache(fetcher, cleaner::delete, config.cacheBytes());
        Reaper reaper = opened.add(new Reaper(host, config.killGrace(), context.onFatalError()));
        List<ApplicationListener> listeners = new ArrayList<>(services);
        listeners.add((application, user) -> {
            cache.forget(application);
            directories.ofApplication(user, application).forEach(cleaner::delete);
        });
        ContainerManager manager = new ContainerManager(
                opened.add(new Launcher(cache, spawner, reaper)), listeners, directories.findApplications());
        leftovers.forEach(leftover -> manager.stop(leftover, ExitStatus.ABORTED, "Its NodeManager was killed."));
        return manager;
    }

    private InetSocketAddress serveHttp(String name, int eventLoops, ListenAddress where, List<Route> routes)
            throws IOException {
        HttpServer server = opened.add(new HttpServer(name, routes));
        return server.listen(opened.add(new Network(name, eventLoops)), where, callerCheck);
    }

    private void serveMasters(ContainerService service) throws IOException {
        Network network = opened.add(new Network("nodemanager", 1));
        id.complete(config.idAt(network.serve(config.address(), callerCheck, List.of(service.rpc()))
                .getPort()));
    }
}
