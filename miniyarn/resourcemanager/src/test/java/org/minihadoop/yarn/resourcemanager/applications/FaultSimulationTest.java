package org.minihadoop.yarn.resourcemanager.applications;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.ManualClock;
import org.minihadoop.yarn.resourcemanager.QueueSettings;
import org.minihadoop.yarn.resourcemanager.queues.QueuePlan;
import org.minihadoop.yarn.resourcemanager.queues.User;

/** Kills masters, nodes and the ResourceManager at random. The property simulation.seeds runs more seeds. */
class FaultSimulationTest {
    private static final int SEEDS = Integer.getInteger("simulation.seeds", 40);

    @Test
    void onceTheFaultsStopEveryApplicationSucceedsAndNothingIsLeftOnAnyNode() {
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                new Run(seed).run();
            } catch (IOException | RuntimeException | AssertionError failure) {
                throw new AssertionError("Seed " + seed + " failed: " + failure, failure);
            }
        }
    }

    private static final class Run implements ApplicationStore {
        private static final int STEPS_WITH_FAULTS = 600;
        private static final int STEPS_TO_HEAL = 1500;
        private static final User OWNER = new User("ann", Set.of(), true);
        private static final Settings SETTINGS = QueueSettings.of(
                "root.queues=a,b",
                "root.a.capacity=50",
                "root.b.capacity=50",
                "yarn.resourcemanager.am.max-attempts=100",
                "yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill=0");

        private final Random random;
        private final ManualClock clock = new ManualClock();
        private final Map<ApplicationId, SavedApplication> disk = new TreeMap<>();
        private final Map<NodeId, SimulatedNode> nodes = new LinkedHashMap<>();
        private final Map<SimulatedNode, Integer> silentUntilStep = new HashMap<>();
        private final Map<ContainerId, SimulatedMaster> masters = new HashMap<>();
        private final List<ApplicationId> submitted = new ArrayList<>();
        private final Set<ApplicationId> killed = new HashSet<>();
        private ApplicationsManager manager;
        private int epoch;
        private int step;

        Run(int seed) {
            random = new Random(seed);
            for (int i = 0; i < 3; i++) {
                NodeId id = new NodeId("node-" + i, 1);
                nodes.put(id, new SimulatedNode(id));
            }
            restartResourceManager();
        }

        @Override
        public void write(List<SavedApplication> saved, List<ApplicationId> removed) {
            saved.forEach(application -> disk.put(application.report().id(), application));
            removed.forEach(disk::remove);
        }

        void run() throws IOException {
            for (; step < STEPS_WITH_FAULTS + STEPS_TO_HEAL; step++) {
                if (step < STEPS_WITH_FAULTS) {
                    disturb();
                    manager.settle(this);
                }
                clock.advance(Duration.ofMillis(200));
                manager.tick();
                manager.settle(this);
                for (SimulatedNode node : nodes.values()) {
                    if (silentUntilStep.getOrDefault(node, 0) <= step) {
                        work(node);
                    }
                }
            }
            for (ApplicationId id : submitted) {
                ApplicationReport report = manager.reports().application(id, "");
                assertThat(report.finalStatus())
                        .as("%s", report)
                        .isIn(FinalStatus.SUCCEEDED, killed.contains(id) ? FinalStatus.KILLED : null);
            }
            assertThat(nodes.values()).allMatch(node -> node.running.isEmpty() && node.applications.isEmpty());
            assertThat(manager.reports().nodes(Set.of()))
                    .allMatch(node -> node.load().containers() == 0);
        }

        private void work(SimulatedNode node) throws IOException {
            node.talkTo(manager.nodes());
            manager.settle(this);
            for (Grant grant : List.copyOf(node.running.values())) {
                boolean goesOn = grant.isMaster()
                        ? masters.computeIfAbsent(grant.id(), id -> new SimulatedMaster(id.attempt()))
                                .talkTo(
                                        manager.masters(),
                                        task -> nodes.get(task.node()).start(task))
                        : random.nextInt(15) > 0;
                manager.settle(this);
                if (!goesOn) {
                    node.end(grant.id(), ExitStatus.SUCCESS);
                }
            }
        }

        private void disturb() throws IOException {
            SimulatedNode node = any(nodes.values());
            switch (random.nextInt(120)) {
                case 0, 1, 2, 3 -> submit();
                case 4, 5 -> restartResourceManager();
                case 6 -> node.crash();
                case 7 -> silentUntilStep.put(node, step + random.nextInt(100));
                case 8, 9 ->
                    node.running.keySet().stream().findFirst().ifPresent(container -> node.end(container, 137));
                case 10 -> masters.values().forEach(SimulatedMaster::disconnect);
                case 11 -> {
                    manager.nodes().setHosts(new HostLists(Set.of(), Set.of(node.id.host())), OptionalInt.of(0));
                    manager.nodes().setHosts(HostLists.OPEN, OptionalInt.empty());
                }
                case 12 -> manager.clients().setQueues(QueuePlan.from(SETTINGS));
                case 13, 14 -> killOrMove();
                default -> {}
            }
        }

        private void submit() throws IOException {
            ApplicationId id = manager.clients().newApplication().id();
            Submission.Master master = new Submission.Master(new Resource(1024, 1), LaunchContext.of("true"));
            manager.clients()
                    .submit(
                            OWNER,
                            new Submission(
                                    id,
                                    Description.of("", "").inQueue(any(List.of("a", "b"))),
                                    Optional.of(master),
                                    new Submission.Retries(0, random.nextBoolean(), -1)));
            submitted.add(id);
        }

        private void killOrMove() throws IOException {
            if (submitted.isEmpty()) {
                return;
            }
            ApplicationId id = any(submitted);
            if (random.nextBoolean()) {
                manager.clients().kill(OWNER, id, "");
                killed.add(id);
            } else if (!manager.reports().application(id, "").state().hasEnded()) {
                manager.clients().move(OWNER, id, any(List.of("a", "b")));
            }
        }

        private void restartResourceManager() {
            Inheritance inheritance = new Inheritance(epoch, ++epoch, List.copyOf(disk.values()));
            manager = new ApplicationsManager(
                    ApplicationsManager.Config.from(SETTINGS, QueuePlan.from(SETTINGS)),
                    inheritance,
                    new YarnTokens(ClusterSecret.of(new byte[32])),
                    clock);
            masters.values().forEach(SimulatedMaster::disconnect);
        }

        private <T> T any(Collection<T> items) {
            return List.copyOf(items).get(random.nextInt(items.size()));
        }
    }
}
