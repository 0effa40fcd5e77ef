package org.minihadoop.yarn.resourcemanager;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.http.HttpServer;
import org.minihadoop.common.lookup.Groups;
import org.minihadoop.common.lookup.Racks;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.heartbeat.NodeTrackerService;
import org.minihadoop.yarn.protocol.YarnProtocols.Port;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.service.AdminService;
import org.minihadoop.yarn.resourcemanager.service.ClientService;
import org.minihadoop.yarn.resourcemanager.service.EventLoop;
import org.minihadoop.yarn.resourcemanager.service.HealthRoute;
import org.minihadoop.yarn.resourcemanager.service.MasterService;
import org.minihadoop.yarn.resourcemanager.service.SettingsFiles;
import org.minihadoop.yarn.resourcemanager.service.TrackerAdapter;
import org.minihadoop.yarn.resourcemanager.service.Users;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The daemon that shares the nodes out among applications, and starts and restarts their masters. */
public final class ResourceManager implements Daemon {
    private static final Logger LOG = LoggerFactory.getLogger(ResourceManager.class);
    private static final String NAME = "resourcemanager";
    private static final int BLOCKING_THREADS = 2;

    private final Resources resources;
    private final Map<Port, InetSocketAddress> addresses = new EnumMap<>(Port.class);

    private ResourceManager(Settings settings, DaemonContext context, Resources resources) throws IOException {
        this.resources = resources;
        ClusterSecret secret = ClusterSecret.load(settings);
        YarnTokens tokens = new YarnTokens(secret);
        SettingsFiles files = new SettingsFiles(settings);
        EventLoop loop = resources.add(new EventLoop(settings, context, files, tokens));
        ExecutorService blocking = Threads.pool(NAME + "-lookup", BLOCKING_THREADS);
        resources.add(() -> Threads.stop(blocking));
        HttpServer web = resources.add(new HttpServer(NAME + "-http", List.of(HealthRoute.of(loop))));
        // Every call goes on to the one event thread, so more network threads would only wait for it.
        Network network = resources.add(new Network(NAME, 1));

        Map<Port, RpcService> services = new EnumMap<>(Port.class);
        services.put(Port.CLIENT, ClientService.of(loop, new Users(loop, Groups.from(settings), blocking)));
        services.put(Port.SCHEDULER, MasterService.of(loop, tokens));
        services.put(Port.TRACKER, NodeTrackerService.of(new TrackerAdapter(loop, Racks.from(settings), blocking)));
        services.put(Port.ADMIN, AdminService.of(loop, files, blocking));
        CallerCheck callerCheck = CallerCheck.from(settings, secret, context.clock());
        for (Port port : Port.values()) {
            ListenAddress where = new ListenAddress(port.key(), port.address(settings));
            addresses.put(
                    port,
                    port == Port.WEB
                            ? web.listen(network, where, callerCheck)
                            : network.serve(where, callerCheck, List.of(requireNonNull(services.get(port)))));
        }
        loop.awaitLoaded();
        LOG.info("The ResourceManager listens for clients at {}", Addresses.format(address(Port.CLIENT)));
    }

    /** Returns once it listens and has read its store. */
    public static ResourceManager start(Settings settings, DaemonContext context) throws IOException {
        return Resources.open(resources -> new ResourceManager(settings, context, resources));
    }

    /** What it bound, which differs from the setting where that says port 0. */
    public InetSocketAddress address(Port port) {
        return requireNonNull(addresses.get(port));
    }

    @Override
    public CompletableFuture<Void> ready() {
        return CompletableFuture.completedFuture(null);
    }

    /** Containers keep running, and the next ResourceManager on the same store takes them over. */
    @Override
    public void close() throws IOException {
        resources.close();
    }
}
