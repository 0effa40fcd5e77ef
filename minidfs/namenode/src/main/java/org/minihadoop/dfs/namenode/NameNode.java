package org.minihadoop.dfs.namenode;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.AwakeClock;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.Delegates;
import org.minihadoop.dfs.heartbeat.HeartbeatService;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;
import org.minihadoop.dfs.namenode.balancer.BalancerService;
import org.minihadoop.dfs.namenode.gateway.DataNodeGateway;
import org.minihadoop.dfs.namenode.gateway.Sessions;
import org.minihadoop.dfs.namenode.metadata.CheckpointConfig;
import org.minihadoop.dfs.namenode.metadata.Checkpointer;
import org.minihadoop.dfs.namenode.metadata.Metadata;
import org.minihadoop.dfs.namenode.rpc.ClientService;
import org.minihadoop.dfs.namenode.secondary.MetadataService;
import org.minihadoop.dfs.namenode.service.Administration;
import org.minihadoop.dfs.namenode.service.BlockLocator;
import org.minihadoop.dfs.namenode.service.Changes;
import org.minihadoop.dfs.namenode.service.Core;
import org.minihadoop.dfs.namenode.service.NameSystem;
import org.minihadoop.dfs.namenode.service.Reads;
import org.minihadoop.dfs.namenode.service.Requesters;
import org.minihadoop.dfs.namenode.service.Writes;
import org.minihadoop.dfs.namenode.state.ClusterState;
import org.minihadoop.dfs.namenode.state.StateConfig;
import org.minihadoop.dfs.namenode.state.Surroundings;
import org.minihadoop.dfs.namenode.trash.TrashEmptier;
import org.minihadoop.dfs.namenode.writer.Writer;
import org.minihadoop.dfs.transfer.BlockTokens;
import org.minihadoop.dfs.web.WebHdfs;
import org.slf4j.LoggerFactory;

/** The master of the file system. */
public final class NameNode implements Daemon {
    private static final int BACKGROUND_THREADS = 2;
    /** A longer gap between two readings of the clock is a pause of this process, and counts against no node. */
    private static final int LONGEST_GAP_TICKS = 2;

    private final Resources resources;
    private final InetSocketAddress address;
    private final InetSocketAddress httpAddress;

    private NameNode(Settings settings, DaemonContext context, Resources resources) throws IOException {
        this.resources = resources;
        StateConfig config = StateConfig.from(settings);
        CheckpointConfig checkpointConfig = CheckpointConfig.from(settings);
        ListenAddress listenAddress = NameNodeAddress.from(settings);
        Duration tick = config.nodeTimes().tick();
        Clock clock = new AwakeClock(context.clock(), tick.multipliedBy(LONGEST_GAP_TICKS));

        // RocksDB and Netty each take a while to load, so they load side by side.
        CompletableFuture<Network> loadingNetwork = CompletableFuture.supplyAsync(
                () -> new Network("namenode"), task -> Threads.start("namenode-start", task));
        resources.add(() -> loadingNetwork.join().close());
        Metadata metadata = resources.add(Metadata.open(settings, context.storage()));
        ClusterSecret secret = ClusterSecret.load(settings);

        Sessions sessions = new Sessions(clock, tick);
        ClusterState state =
                new ClusterState(config, metadata.store(), new Surroundings(clock, new Random(), sessions));
        state.blocks().setHosts(Administration.readHosts(settings));
        Checkpointer checkpointer = resources.add(new Checkpointer(metadata, checkpointConfig, clock));
        Executor walks = pool("namenode-walk", resources);
        Writer writer = new Writer(state, metadata, tick);
        writer.start(
                () -> {
                    sessions.afterBatch();
                    checkpointer.checkpointIfDue();
                },
                context.onFatalError());
        resources.add(writer);

        Core core = new Core(state, writer, metadata.store(), walks);
        BlockLocator locator =
                new BlockLocator(metadata.identity().blockPoolId(), state.blocks(), new BlockTokens(secret, clock));
        NameSystem names = new NameSystem(
                new Requesters(settings, pool("namenode-lookup", resources), clock),
                new Reads(core, locator, settings),
                new Changes(core),
                new Writes(core, locator),
                new Administration(core, settings, metadata.log(), checkpointer));
        List<RpcService> services = List.of(
                ClientService.of(names),
                BalancerService.of(names),
                MetadataService.of(metadata, checkpointer, walks),
                HeartbeatService.of(
                        new DataNodeGateway(metadata.identity(), state, writer, sessions, names.requesters()::rackOf)));
        // Added again so that it closes first: a client then sees a broken connection, which it retries, and not an
        // error.
        Network network = resources.add(Futures.await(loadingNetwork));
        CallerCheck callerCheck = CallerCheck.from(settings, secret, clock);
        this.address = network.serve(listenAddress, callerCheck, services);
        Delegates delegates = new Delegates(settings, address, secret, clock);
        this.httpAddress = resources
                .add(WebHdfs.ofNameNode(delegates))
                .listen(
                        network,
                        ListenAddress.from(settings, "dfs.namenode.http-address", "127.0.0.1:9870"),
                        callerCheck);
        resources.add(network);
        resources.add(new TrashEmptier(delegates, context.onFatalError()));
        LoggerFactory.getLogger(NameNode.class)
                .info("The NameNode of {} listens on {}.", metadata.identity().clusterId(), Addresses.format(address));
    }

    /** Recovers the namespace and listens. Its directories must have been {@linkplain NameNodeFormat formatted}. */
    public static NameNode start(Settings settings, DaemonContext context) throws IOException {
        return Resources.open(resources -> new NameNode(settings, context, resources));
    }

    /** Where clients and DataNodes call it. */
    public InetSocketAddress address() {
        return address;
    }

    /** Where it serves WebHDFS. */
    public InetSocketAddress httpAddress() {
        return httpAddress;
    }

    @Override
    public CompletableFuture<Void> ready() {
        return completedFuture(null);
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }

    private static Executor pool(String name, Resources resources) {
        ExecutorService pool = Threads.pool(name, BACKGROUND_THREADS);
        resources.add(() -> Threads.stop(pool));
        return pool;
    }
}
