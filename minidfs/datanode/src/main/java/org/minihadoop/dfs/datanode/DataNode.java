package org.minihadoop.dfs.datanode;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.http.HttpServer;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.Delegates;
import org.minihadoop.dfs.datanode.membership.Commands;
import org.minihadoop.dfs.datanode.membership.LocalNode;
import org.minihadoop.dfs.datanode.membership.Membership;
import org.minihadoop.dfs.datanode.membership.Outbox;
import org.minihadoop.dfs.datanode.replica.BlockScanner;
import org.minihadoop.dfs.datanode.replica.ReplicaReads;
import org.minihadoop.dfs.datanode.replica.ReplicaTable;
import org.minihadoop.dfs.datanode.replica.ReplicaUpkeep;
import org.minihadoop.dfs.datanode.replica.ReplicaWrites;
import org.minihadoop.dfs.datanode.transfer.Disks;
import org.minihadoop.dfs.datanode.transfer.TransferServer;
import org.minihadoop.dfs.datanode.volume.NodeIdentity;
import org.minihadoop.dfs.datanode.volume.Volumes;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.transfer.BlockTokens;
import org.minihadoop.dfs.web.WebHdfs;

/** The daemon that keeps replicas of blocks on its disks, and moves them to and from clients and other DataNodes. */
public final class DataNode implements Daemon {
    public static final String DIRECTORIES_KEY = "dfs.datanode.data.dir";

    private final Resources resources;
    private final DataNodeId id;
    private final CompletableFuture<Void> ready;

    private DataNode(Settings settings, DaemonContext context, Resources resources) throws IOException {
        DataNodeConfig config = DataNodeConfig.from(settings);
        ClusterSecret secret = ClusterSecret.load(settings);
        Outbox outbox = new Outbox();
        Volumes volumes = Volumes.open(config.directories(), config.reservedBytes(), context, resources);
        ReplicaTable replicas = ReplicaTable.load(volumes, outbox);
        ReplicaReads reads = new ReplicaReads(replicas);
        ReplicaWrites writes = resources.add(new ReplicaWrites(replicas));
        Disks disks = resources.add(new Disks(volumes, reads, writes));

        HttpServer web = resources.add(WebHdfs.ofDataNode(
                new Delegates(settings, NameNodeAddress.from(settings).address(), secret, context.clock())));
        Network network = resources.add(new Network("datanode"));
        InetSocketAddress httpAddress =
                web.listen(network, config.httpAddress(), CallerCheck.from(settings, secret, context.clock()));
        TransferServer transfers =
                new TransferServer(network, config.transfer(), disks, new BlockTokens(secret, context.clock()));
        InetSocketAddress transferAddress = transfers.listen();
        InetSocketAddress rpcAddress = network.serve(
                config.rpcAddress(),
                CallerCheck.tokensOnly(secret, context.clock()),
                List.of(VisibleLengthService.of(reads, volumes)));

        String uuid = volumes.identity()
                .map(NodeIdentity::uuid)
                .orElseGet(() -> UUID.randomUUID().toString());
        String ip = advertisedAddress(config, transferAddress.getAddress()).getHostAddress();
        this.id = new DataNodeId(
                uuid,
                ip,
                config.hostName().orElse(ip),
                transferAddress.getPort(),
                httpAddress.getPort(),
                rpcAddress.getPort());
        this.resources = resources;

        EventThread scans = resources.add(new EventThread("datanode-scanner", context.onFatalError()));
        Commands commands = new Commands(new ReplicaUpkeep(replicas, writes), transfers, outbox);
        LocalNode node = new LocalNode(id, volumes, replicas, transfers::activeTransfers, outbox, commands);
        this.ready = resources
                .add(new Membership(node, config.membership(), secret, context.onFatalError()))
                .joined();
        ready.thenRun(() -> BlockScanner.startAll(replicas, config.scanPace(), context, scans));
    }

    /** Returns once the ports are open. The NameNode need not be up yet. */
    public static DataNode start(Settings settings, DaemonContext context) throws IOException {
        return Resources.open(resources -> new DataNode(settings, context, resources));
    }

    public DataNodeId id() {
        return id;
    }

    public InetSocketAddress address() {
        return id.transferAddress();
    }

    public InetSocketAddress ipcAddress() {
        return id.rpcAddress();
    }

    @Override
    public CompletableFuture<Void> ready() {
        return ready;
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }

    private static InetAddress advertisedAddress(DataNodeConfig config, InetAddress bound) throws IOException {
        if (config.hostName().isPresent()) {
            return InetAddress.getByName(config.hostName().get());
        }
        return bound.isAnyLocalAddress() ? InetAddress.getLocalHost() : bound;
    }
}
