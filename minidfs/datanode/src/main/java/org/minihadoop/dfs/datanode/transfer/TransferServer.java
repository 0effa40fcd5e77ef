package org.minihadoop.dfs.datanode.transfer;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.minihadoop.common.network.Network;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.BlockTokens;

/** Moves blocks in and out of this node: for clients, for other DataNodes, and at the NameNode's command. */
public final class TransferServer {
    private final Network network;
    private final Station station;
    private final Throttle copyThrottle;

    public TransferServer(Network network, TransferConfig config, Disks disks, BlockTokens tokens) {
        this.network = network;
        this.station = new Station(config, disks, tokens, new LinkPool(), new AtomicInteger());
        this.copyThrottle = new Throttle(config.copyBytesPerSecond());
    }

    /** Returns the address that was bound. */
    public InetSocketAddress listen() throws IOException {
        return network.listen(station.config().address(), channel -> new Reception(station, new Link(channel)).open());
    }

    public int activeTransfers() {
        return station.active().get();
    }

    /** Copies a finalized replica to other nodes, at the throttled rate. */
    public CompletableFuture<Void> replicate(Block block, List<DataNodeId> targets) {
        List<ReplicaLocation> locations = targets.stream()
                .map(target -> ReplicaLocation.on(target, ReplicaLocation.DEFAULT_RACK))
                .toList();
        return BlockCopy.run(station, network.nextLoop(), new BlockCopy.Order(block, locations, copyThrottle, false));
    }
}
