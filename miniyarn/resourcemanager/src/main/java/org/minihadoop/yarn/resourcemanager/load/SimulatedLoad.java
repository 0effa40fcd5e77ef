package org.minihadoop.yarn.resourcemanager.load;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeUpdate;
import org.minihadoop.yarn.heartbeat.NodeUsage;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.applications.AllocateCall;
import org.minihadoop.yarn.resourcemanager.applications.ApplicationStore;
import org.minihadoop.yarn.resourcemanager.applications.ApplicationsManager;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;
import org.minihadoop.yarn.resourcemanager.queues.User;

/**
 * Drives an {@link ApplicationsManager} on one thread, with no sockets, and prints its allocations a second. The
 * cluster is always full: a node reports that one container has ended, its room is granted again with a signed token,
 * and the masters concerned get their news and call again.
 */
public final class SimulatedLoad {
    private static final Resource NODE_CAPACITY = new Resource(8192, 8);
    private static final int NODES_PER_RACK = 40;
    private static final int CONTAINERS_WANTED = 1_000_000;
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final long TICK_NANOS = Duration.ofMillis(200).toNanos();
    private static final AllocateCall.Wishes NO_CHANGE =
            new AllocateCall.Wishes(List.of(), List.of(), List.of(), List.of());
    private static final ApplicationStore NO_STORE = (saved, removed) -> {};

    private record Answer(AttemptId master, AllocateCall.Reply reply) {}

    private record Delivery(NodeSession session, long ordersReceived) {}

    private final ApplicationsManager manager;
    private final Map<NodeId, NodeSession> sessions = new HashMap<>();
    private final Deque<Answer> answers = new ArrayDeque<>();
    private final Deque<Delivery> deliveries = new ArrayDeque<>();
    private final List<Grant> running = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private long allocations;
    private long lastTickNanos = System.nanoTime();

    private SimulatedLoad() {
        // The simulated nodes speak only when a container ends.
        Settings settings = Settings.of(Map.of("yarn.nm.liveness-monitor.expiry-interval-ms", "1h"));
        this.manager = new ApplicationsManager(
                ApplicationsManager.Config.from(settings, QueuePlan.from(settings)),
                new ApplicationStore.Inheritance(0, 1, List.of()),
                new YarnTokens(ClusterSecret.of(ClusterSecret.randomKey())),
                Clock.system());
    }

    /** The arguments are how many nodes, applications and allocations. As many allocations again warm the JVM first. */
    public static void main(String[] arguments) throws IOException {
        SimulatedLoad load = new SimulatedLoad();
        for (int i = Integer.parseInt(arguments[0]); i > 0; i--) {
            load.addNode(i);
        }
        for (int i = Integer.parseInt(arguments[1]); i > 0; i--) {
            load.addApplication(i);
        }
        long count = Long.parseLong(arguments[2]);
        load.allocate(count);
        long startNanos = System.nanoTime();
        load.allocate(count);
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        load.requireNoNodeOvercommitted();
        System.out.println(Math.round(count / seconds));
    }

    private void addNode(int number) throws IOException {
        NodeId id = new NodeId("node-" + number, 1);
        NodeRegistration registration = new NodeRegistration(
                id,
                id.toString(),
                NODE_CAPACITY,
                new Machine(id.host(), NODE_CAPACITY.cores()),
                List.of(),
                update(List.of(), List.of()));
        NodeSession session = manager.nodes().register(registration, "/rack-" + number / NODES_PER_RACK);
        sessions.put(id, session);
        deliveries.add(new Delivery(session, 0));
    }

    private void addApplication(int number) throws IOException {
        AttemptId master = new AttemptId(manager.clients().newApplication().id(), 1);
        manager.clients()
                .submit(
                        new User("user-" + number, Set.of(), false),
                        Submission.unmanaged(master.application(), Description.of("load", "YARN")));
        manager.masters().register(master, MasterAddress.UNKNOWN, List.of());
        Resource size = new Resource(512 << (number % 3), 1);
        ResourceRequest ask = new ResourceRequest(0, 0, ResourceRequest.ANYWHERE, size, CONTAINERS_WANTED, true);
        call(master, 0, new AllocateCall.Wishes(List.of(ask), List.of(), List.of(), List.of()));
    }

    private void allocate(long count) throws IOException {
        for (long goal = allocations + count; allocations < goal; ) {
            if (!answers.isEmpty()) {
                hear(answers.remove());
            } else if (!deliveries.isEmpty()) {
                awaitOrders(deliveries.remove());
            } else if (System.nanoTime() - lastTickNanos > TICK_NANOS) {
                lastTickNanos = System.nanoTime();
                manager.tick();
            } else {
                endAnyContainer();
            }
            manager.settle(NO_STORE);
        }
    }

    private void hear(Answer answer) throws IOException {
        for (Container container : answer.reply().news().granted()) {
            allocations++;
            running.add(container.grant());
            report(container.node(), update(List.of(container.grant()), List.of()));
            manager.settle(NO_STORE);
        }
        call(answer.master(), answer.reply().responseId(), NO_CHANGE);
    }

    private void endAnyContainer() throws IOException {
        Collections.swap(running, random.nextInt(running.size()), running.size() - 1);
        Grant ended = running.remove(running.size() - 1);
        report(ended.node(), update(List.of(), List.of(ContainerStatus.ended(ended.id(), ExitStatus.SUCCESS, ""))));
    }

    private void report(NodeId node, NodeUpdate update) throws IOException {
        manager.nodes().update(requireNonNull(sessions.get(node)), update);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The call fails only if the attempt does, and none does here.
    private void call(AttemptId master, int responseId, AllocateCall.Wishes wishes) throws IOException {
        manager.masters()
                .allocate(master, new AllocateCall(responseId, wishes, 0, "", PATIENCE))
                .thenAccept(reply -> answers.add(new Answer(master, reply)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The call fails only if the node leaves, and none does here.
    private void awaitOrders(Delivery last) throws IOException {
        manager.nodes()
                .awaitOrders(last.session(), last.ordersReceived())
                .thenAccept(
                        orders -> deliveries.add(new Delivery(last.session(), last.ordersReceived() + orders.size())));
    }

    private void requireNoNodeOvercommitted() {
        Map<NodeId, Long> megabytes = new HashMap<>();
        for (Grant grant : running) {
            if (megabytes.merge(grant.node(), grant.resources().memoryMegabytes(), Long::sum)
                    > NODE_CAPACITY.memoryMegabytes()) {
                throw new IllegalStateException(grant.node() + " was granted more than it has.");
            }
        }
    }

    private static NodeUpdate update(List<Grant> started, List<ContainerStatus> ended) {
        return new NodeUpdate(started, ended, Optional.empty(), NodeUsage.NONE);
    }
}
