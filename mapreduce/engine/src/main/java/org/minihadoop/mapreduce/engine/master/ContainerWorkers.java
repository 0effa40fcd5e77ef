package org.minihadoop.mapreduce.engine.master;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.mapreduce.engine.container.JobContainers;
import org.minihadoop.mapreduce.engine.control.JobControl;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.control.WorkerDemand;
import org.minihadoop.mapreduce.engine.control.WorkerId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.MasterRegistration;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.Resource;

/** Gets a job's workers from YARN, and passes on what the cluster says of them and of its nodes. */
final class ContainerWorkers implements WorkerSupply {
    /** Hadoop's priorities. A grant's priority says which type of worker it is for. */
    private static final int MAP_PRIORITY = 20;

    private static final int REDUCE_PRIORITY = 10;
    private static final int MOST_LAUNCHES_AT_ONCE = 32;
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    /** Makes what a worker's container is started with. */
    @FunctionalInterface
    interface Launches {
        LaunchContext of(TaskType type) throws IOException;
    }

    private final Map<WorkerId, Container> granted = new ConcurrentHashMap<>();
    private final ExecutorService requests = Threads.pool("requests", 1);
    private final ExecutorService launchers = Threads.pool("launcher", MOST_LAUNCHES_AT_ONCE);
    private final CompletableFuture<Conductor> conductor = new CompletableFuture<>();
    private final CompletableFuture<Launches> launches = new CompletableFuture<>();
    private final MasterClient cluster;
    private final JobContainers containers;
    private volatile WorkerDemand demand = WorkerDemand.NONE;

    ContainerWorkers(MasterClient cluster, JobContainers containers) {
        this.cluster = cluster;
        this.containers = containers;
    }

    /** Relays the cluster's news for as long as this attempt is the job's master, and then throws. */
    void serve(Conductor job, MasterRegistration registration, Launches launchesOfWorkers) throws IOException {
        conductor.complete(job);
        launches.complete(launchesOfWorkers);
        job.tell(control -> {
            for (NodeReport node : registration.nodes()) {
                tellOf(node, control);
            }
        });
        while (true) {
            sendDemand();
            cluster.setProgress(job.overallProgress());
            Allocation news = cluster.awaitNews(HEARTBEAT);
            job.tell(control -> tellOf(news, control));
        }
    }

    @Override
    public void want(WorkerDemand wanted) {
        boolean isNews = wanted.count() > 0 || demand.count() > 0;
        demand = wanted;
        if (isNews && conductor.isDone()) {
            requests.execute(this::sendDemand);
        }
    }

    @Override
    public void launch(WorkerId worker) {
        Container container = Objects.requireNonNull(granted.get(worker));
        launchers.execute(() -> {
            try {
                cluster.nodes().start(container, launches.join().of(typeOf(container)));
            } catch (IOException e) {
                ClusterException failure = ClusterException.from(e);
                Outcome outcome = failure.is(ErrorCode.UNREACHABLE) ? Outcome.KILLED : Outcome.FAILED;
                conductor.join().tell(control -> control.onWorkerEnded(worker, outcome, failure.getMessage()));
            }
        });
    }

    @Override
    public void dismiss(WorkerId worker) {
        Container container = granted.remove(worker);
        if (container != null) {
            requests.execute(() -> cluster.release(container.id()));
        }
    }

    /** It is sent again after every grant, which the ResourceManager has taken off it even if it was of no use. */
    private synchronized void sendDemand() {
        WorkerDemand wanted = demand;
        Map<String, Integer> places = new HashMap<>(wanted.byHost());
        places.putAll(wanted.byRack());
        cluster.setBlacklist(wanted.avoidedHosts());
        for (TaskType type : TaskType.values()) {
            int priority = type == TaskType.MAP ? MAP_PRIORITY : REDUCE_PRIORITY;
            Resource size = containers.sizeOfWorker(type);
            cluster.want(
                    type == wanted.type()
                            ? new Demand(priority, size, wanted.count(), places)
                            : Demand.anywhere(priority, size, 0));
        }
    }

    private void tellOf(Allocation news, JobControl control) {
        for (NodeReport node : news.changedNodes()) {
            tellOf(node, control);
        }
        for (ContainerStatus status : news.ended()) {
            Outcome outcome = ExitStatus.isClustersDoing(status.exitStatus()) ? Outcome.KILLED : Outcome.FAILED;
            String why = "The worker in " + status.id() + " ended with status " + status.exitStatus() + ". "
                    + status.diagnostics();
            control.onWorkerEnded(new WorkerId(status.id().toString()), outcome, why.strip());
        }
        for (ContainerId container : news.preempted()) {
            control.onWorkerWantedBack(new WorkerId(container.toString()));
        }
        for (Container container : news.granted()) {
            WorkerId worker = new WorkerId(container.id().toString());
            granted.put(worker, container);
            control.onGrant(worker, container.node(), typeOf(container));
        }
    }

    private static void tellOf(NodeReport node, JobControl control) {
        if (node.state() == NodeState.RUNNING) {
            control.onNodeJoined(node.id(), node.rack(), node.machine());
        } else if (node.state() != NodeState.DECOMMISSIONING && node.state() != NodeState.NEW) {
            control.onNodeLost(node.id());
        }
    }

    private static TaskType typeOf(Container container) {
        return container.grant().priority() == MAP_PRIORITY ? TaskType.MAP : TaskType.REDUCE;
    }
}
