package org.minihadoop.yarn.nodemanager;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeTracker;
import org.minihadoop.yarn.heartbeat.NodeTrackerService;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.heartbeat.NodeUsage;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;

/** A ResourceManager on a real port that gives the orders a test tells it to, and keeps what it hears. */
final class ScriptedResourceManager implements NodeTracker, AutoCloseable {
    private final Network network = new Network("scripted", 1);
    private final InetSocketAddress address;
    private final List<NodeOrder> orders = new ArrayList<>();
    private final Map<ContainerId, CompletableFuture<ContainerStatus>> ends = new ConcurrentHashMap<>();
    private CompletableFuture<Void> change = new CompletableFuture<>();
    private long session;

    final List<NodeRegistration> registrations = new CopyOnWriteArrayList<>();
    volatile NodeUpdate lastUpdate = new NodeUpdate(List.of(), List.of(), Optional.empty(), NodeUsage.NONE);
    volatile boolean hasSignedOff;

    ScriptedResourceManager(ClusterSecret secret) throws IOException {
        address = network.serve(
                new ListenAddress("port", new InetSocketAddress("127.0.0.1", 0)),
                CallerCheck.tokensOnly(secret, Clock.system()),
                List.of(NodeTrackerService.of(this)));
    }

    InetSocketAddress address() {
        return address;
    }

    synchronized void give(NodeOrder order) {
        orders.add(order);
        announceChange();
    }

    /** As after a restart. */
    synchronized void forgetTheNode() {
        session++;
        orders.clear();
        announceChange();
    }

    ContainerStatus awaitEnd(ContainerId id) {
        return endOf(id).orTimeout(30, SECONDS).join();
    }

    @Override
    public synchronized CompletableFuture<NodeSession> register(NodeRegistration registration) {
        forgetTheNode();
        hear(registration.state());
        registrations.add(registration);
        return CompletableFuture.completedFuture(new NodeSession(registration.node(), session));
    }

    @Override
    public synchronized CompletableFuture<Void> update(NodeSession caller, NodeUpdate update) {
        return check(caller).thenRun(() -> hear(update));
    }

    @Override
    public synchronized CompletableFuture<List<NodeOrder>> awaitOrders(NodeSession caller, long ordersReceived) {
        return check(caller)
                .thenCompose(known -> orders.size() > ordersReceived
                        ? CompletableFuture.completedFuture(
                                List.copyOf(orders.subList((int) ordersReceived, orders.size())))
                        : change.thenCompose(changed -> awaitOrders(caller, ordersReceived)));
    }

    @Override
    public synchronized CompletableFuture<Void> unregister(NodeSession caller) {
        hasSignedOff = true;
        return check(caller);
    }

    @Override
    public void close() {
        network.close();
    }

    private void hear(NodeUpdate update) {
        lastUpdate = update;
        update.ended().forEach(status -> endOf(status.id()).complete(status));
    }

    private CompletableFuture<ContainerStatus> endOf(ContainerId id) {
        return ends.computeIfAbsent(id, unknown -> new CompletableFuture<>());
    }

    private void announceChange() {
        CompletableFuture<Void> waitedFor = change;
        change = new CompletableFuture<>();
        waitedFor.complete(null);
    }

    private CompletableFuture<Void> check(NodeSession caller) {
        return caller.number() == session
                ? CompletableFuture.completedFuture(null)
                : CompletableFuture.failedFuture(
                        new ClusterException(ErrorCode.NODE_NOT_REGISTERED, "Register again."));
    }
}
