package org.minihadoop.yarn.resourcemanager.service;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.lookup.Racks;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeTracker;
import org.minihadoop.yarn.heartbeat.NodeUpdate;

/** Carries the NodeManagers' calls to the event thread. */
public final class TrackerAdapter implements NodeTracker {
    private final EventLoop loop;
    private final Racks racks;
    private final Executor blocking;

    public TrackerAdapter(EventLoop loop, Racks racks, Executor blocking) {
        this.loop = loop;
        this.racks = racks;
        this.blocking = blocking;
    }

    @Override
    public CompletableFuture<NodeSession> register(NodeRegistration registration) {
        return Futures.supply(blocking, () -> racks.rackOf(registration.node().host()))
                .thenCompose(rack -> loop.call(manager -> manager.nodes().register(registration, rack)));
    }

    @Override
    public CompletableFuture<Void> update(NodeSession session, NodeUpdate update) {
        return CompletableFuture.allOf(loop.run(manager -> manager.nodes().update(session, update), session));
    }

    @Override
    public CompletableFuture<List<NodeOrder>> awaitOrders(NodeSession session, long ordersReceived) {
        return loop.hold(manager -> manager.nodes().awaitOrders(session, ordersReceived));
    }

    @Override
    public CompletableFuture<Void> unregister(NodeSession session) {
        return CompletableFuture.allOf(loop.run(manager -> manager.nodes().unregister(session), session));
    }
}
