package org.minihadoop.yarn.resourcemanager.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.minihadoop.yarn.resourcemanager.scheduler.Rig.gigabytes;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** Random clusters and workloads. The property simulation.seeds runs more of them; a failure names its seed. */
class SchedulerSimulationTest {
    private static final int SEEDS = Integer.getInteger("simulation.seeds", 40);
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final List<String> QUEUES = List.of("a", "left", "right");

    private static Rig randomRig(Random random) {
        return new Rig(
                "resource-calculator=" + (random.nextBoolean() ? "Dominant" : "Default") + "ResourceCalculator",
                "root.ordering-policy=" + (random.nextBoolean() ? "fair" : "fifo"),
                "root.queues=a,b",
                "root.a.capacity=50",
                "root.b.capacity=50",
                "root.b.maximum-capacity=" + (random.nextBoolean() ? 75 : 100),
                "root.b.queues=left,right",
                "root.b.left.capacity=50",
                "root.b.right.capacity=50");
    }

    @Test
    void noNodeIsOvercommittedAndEveryApplicationFinishes() {
        for (int seed = 0; seed < SEEDS; seed++) {
            new Workload(seed).run();
        }
    }

    @Test
    void busyQueuesGetTheirGuaranteesFromOneThatCameFirst() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Rig rig = randomRig(random);
            int nodes = 2 + random.nextInt(6);
            for (int i = 0; i < nodes; i++) {
                rig.node("node-" + i, 8);
            }
            List<String> order = new ArrayList<>(QUEUES);
            Collections.shuffle(order, random);
            Map<String, ApplicationId> ids = new HashMap<>();
            for (String queue : order) {
                ids.put(queue, rig.application(queue));
                rig.ask(ids.get(queue), gigabytes(1 + random.nextInt(2)), 1000);
                rig.pass(SECOND.multipliedBy(1 + random.nextInt(20)));
            }

            rig.pass(SECOND.multipliedBy(60));
            int evictions = rig.evicted.size();
            rig.pass(SECOND.multipliedBy(60));

            for (String queue : QUEUES) {
                long guarantee = nodes * 8L * Rig.GIGABYTE / (queue.equals("a") ? 2 : 4);
                long held = rig.held(ids.get(queue)).stream()
                        .mapToLong(grant -> grant.resources().memoryMegabytes())
                        .sum();
                assertThat(held).as("seed %d, queue %s", seed, queue).isGreaterThanOrEqualTo(guarantee);
            }
            assertThat(rig.evicted).as("seed %d goes on preempting", seed).hasSize(evictions);
        }
    }

    /** Jobs of all sizes arrive, run a master and tasks, and lose some to preemption and to nodes that leave. */
    private static final class Workload {
        private static final int JOBS = 25;
        private static final int MOST_SECONDS = 20_000;

        private static final class Job {
            Resource master;
            Resource task;
            String host;
            int tasksLeft;
            int taskSeconds;
        }

        private final int seed;
        private final Random random;
        private final Rig rig;
        private final Map<NodeId, Resource> nodes = new LinkedHashMap<>();
        private final Map<ApplicationId, Job> jobs = new LinkedHashMap<>();
        private final Map<ContainerId, Integer> endSeconds = new HashMap<>();
        private int submitted;
        private int hosts;

        Workload(int seed) {
            this.seed = seed;
            this.random = new Random(seed);
            this.rig = randomRig(random);
            for (int i = 2 + random.nextInt(4); i > 0; i--) {
                addNode();
            }
        }

        void run() {
            for (int second = 0; submitted < JOBS || !jobs.isEmpty(); second++) {
                assertThat(second).as(this::describeStarvation).isLessThan(MOST_SECONDS);
                if (submitted < JOBS && random.nextInt(4) == 0) {
                    submit();
                }
                if (submitted < JOBS && random.nextInt(40) == 0) {
                    replaceNode();
                }
                for (ApplicationId id : List.copyOf(jobs.keySet())) {
                    work(id, jobs.get(id), second);
                }
                rig.pass(SECOND);
                rig.evicted.forEach(this::onLost);
                rig.evicted.clear();
                requireNoOvercommit();
            }
            assertThat(rig.running).isEmpty();
            assertThat(rig.scheduler.queueReport("root").shares().currentCapacity())
                    .as("seed %d", seed)
                    .isZero();
        }

        private String describeStarvation() {
            return "seed " + seed + " starves "
                    + jobs.keySet().stream()
                            .map(id -> id + ": " + rig.scheduler.whyWaiting(id))
                            .toList() + " with " + rig.running + " on " + nodes;
        }

        private void addNode() {
            Resource capacity = new Resource((8 + random.nextInt(5)) * (long) Rig.GIGABYTE, 6 + random.nextInt(4));
            nodes.put(rig.node("node-" + hosts, "/rack-" + hosts++ % 2, capacity), capacity);
        }

        private void replaceNode() {
            NodeId leaving = List.copyOf(nodes.keySet()).get(random.nextInt(nodes.size()));
            for (Grant grant : rig.scheduler.containersOn(leaving)) {
                if (rig.running.contains(grant)) {
                    rig.release(grant);
                    onLost(grant);
                }
            }
            rig.scheduler.removeNode(leaving);
            nodes.remove(leaving);
            addNode();
        }

        private void submit() {
            Job job = new Job();
            job.master = gigabytes(1 + random.nextInt(2));
            job.task = new Resource((1 + random.nextInt(6)) * (long) Rig.GIGABYTE, 1 + random.nextInt(3));
            job.host = "node-" + random.nextInt(hosts);
            job.tasksLeft = 1 + random.nextInt(10);
            job.taskSeconds = 1 + random.nextInt(30);
            ApplicationId id = rig.application(QUEUES.get(random.nextInt(QUEUES.size())), "ann", random.nextInt(2));
            rig.scheduler.askForMaster(id, job.master);
            jobs.put(id, job);
            submitted++;
        }

        private void work(ApplicationId id, Job job, int second) {
            if (rig.held(id).stream().noneMatch(Grant::isMaster)) {
                return;
            }
            for (Grant grant : rig.held(id)) {
                if (!grant.isMaster()
                        && endSeconds.computeIfAbsent(grant.id(), started -> second + job.taskSeconds) <= second) {
                    rig.release(grant);
                    job.tasksLeft--;
                }
            }
            if (job.tasksLeft == 0) {
                rig.finish(id);
                jobs.remove(id);
                return;
            }
            int wanted = job.tasksLeft - (rig.held(id).size() - 1);
            rig.scheduler.ask(id, List.of(Rig.row(job.host, job.task, wanted), Rig.row("*", job.task, wanted)));
        }

        private void onLost(Grant grant) {
            ApplicationId id = grant.id().application();
            if (grant.isMaster()) {
                rig.held(id).forEach(rig::release);
                rig.scheduler.dropAsks(id);
                rig.scheduler.askForMaster(id, jobs.get(id).master);
            }
        }

        private void requireNoOvercommit() {
            Map<NodeId, Resource> free = new HashMap<>(nodes);
            rig.running.forEach(grant -> free.compute(grant.node(), (node, room) -> room.minus(grant.resources())));
            boolean countsCores = rig.scheduler.queuePlan().countsCores();
            assertThat(free.values())
                    .as("seed %d", seed)
                    .noneMatch(room -> room.memoryMegabytes() < 0 || (countsCores && room.cores() < 0));
        }
    }
}
