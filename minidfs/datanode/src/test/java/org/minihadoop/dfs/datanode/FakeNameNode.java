package org.minihadoop.dfs.datanode;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.heartbeat.Admission;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.DataNodeHost;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.heartbeat.Registration;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;

/** Takes any DataNode in, remembers what it says, and passes on a test's commands. */
final class FakeNameNode implements DataNodeHost {
    static final String POOL = "pool";

    /** One registration. */
    static final class Contact {
        final List<ReplicaReport> inventory = new CopyOnWriteArrayList<>();
        final List<ReplicaEvent> events = new CopyOnWriteArrayList<>();
        volatile NodeUsage usage;
        private final List<DataNodeCommand> commands = new ArrayList<>();
        private CompletableFuture<List<DataNodeCommand>> poll = new CompletableFuture<>();

        synchronized void order(DataNodeCommand command) {
            commands.add(command);
            poll.complete(List.of(command));
        }

        void awaitEvent(ReplicaEvent event) {
            await(event.toString())
                    .pollInterval(Duration.ofMillis(2))
                    .until(() -> events, heard -> heard.contains(event));
        }

        private synchronized CompletableFuture<List<DataNodeCommand>> after(int received) {
            poll = received < commands.size()
                    ? completedFuture(List.copyOf(commands.subList(received, commands.size())))
                    : new CompletableFuture<>();
            return poll;
        }
    }

    private final Map<Long, Contact> sessions = new HashMap<>();
    private final Map<String, Contact> newest = new HashMap<>();
    private long lastSession;

    synchronized Contact contactOf(DataNode node) {
        return newest.get(node.id().uuid());
    }

    synchronized void forgetEveryone() {
        sessions.clear();
    }

    @Override
    public synchronized CompletableFuture<Admission> register(Registration registration) {
        Contact contact = new Contact();
        contact.usage = registration.usage();
        sessions.put(++lastSession, contact);
        newest.put(registration.node().uuid(), contact);
        return completedFuture(new Admission(lastSession, "cluster", POOL));
    }

    @Override
    public void heartbeat(long session, NodeUsage usage) throws ClusterException {
        contact(session).usage = usage;
    }

    @Override
    public CompletableFuture<Void> inventory(long session, InventoryPage page) throws ClusterException {
        contact(session).inventory.addAll(page.replicas());
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> report(long session, List<ReplicaEvent> events) throws ClusterException {
        contact(session).events.addAll(events);
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<List<DataNodeCommand>> commands(long session, long received) throws ClusterException {
        return contact(session).after((int) received);
    }

    private synchronized Contact contact(long session) throws ClusterException {
        if (!sessions.containsKey(session)) {
            throw new ClusterException(ErrorCode.NODE_NOT_REGISTERED, "Register again.");
        }
        return sessions.get(session);
    }
}
