package org.minihadoop.mapreduce.engine.control;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.yarn.protocol.NodeId;

/** The tasks of one type that want an attempt, indexed by where their input lies. */
final class PendingTasks {
    private final Topology topology;
    private final Set<Task> fresh = new LinkedHashSet<>();
    private final Map<String, Set<Task>> freshByHost = new TreeMap<>();
    /** These go first: a job that is going to fail should do so early. */
    private final Set<Task> retries = new LinkedHashSet<>();

    PendingTasks(Topology topology) {
        this.topology = topology;
    }

    int size() {
        return fresh.size() + retries.size();
    }

    void add(Task task) {
        if (!task.shunned().isEmpty()) {
            remove(task);
            retries.add(task);
        } else if (fresh.add(task)) {
            for (String host : task.hosts()) {
                freshByHost
                        .computeIfAbsent(host, absent -> new LinkedHashSet<>())
                        .add(task);
            }
        }
    }

    void remove(Task task) {
        retries.remove(task);
        if (fresh.remove(task)) {
            for (String host : task.hosts()) {
                Set<Task> onHost = freshByHost.get(host);
                if (onHost != null && onHost.remove(task) && onHost.isEmpty()) {
                    freshByHost.remove(host);
                }
            }
        }
    }

    /** A task that shuns the worker's node is left to a worker elsewhere, if the job has one. */
    Optional<Task> retryFor(Worker worker, Collection<Worker> allWorkers) {
        for (Task task : retries) {
            if (!task.shunned().contains(worker.node()) || !hasBetterWorker(task, allWorkers)) {
                return Optional.of(task);
            }
        }
        return Optional.empty();
    }

    /** The first task whose input is at most this far from the node. */
    Optional<Task> freshWithin(Locality farthest, NodeId node) {
        Set<Task> candidates = switch (farthest) {
            case NODE -> freshByHost.getOrDefault(node.host(), Set.of());
            case RACK -> freshInRack(topology.rackOf(node.host()));
            case ELSEWHERE, NO_PREFERENCE -> fresh;
        };
        return candidates.isEmpty()
                ? Optional.empty()
                : Optional.of(candidates.iterator().next());
    }

    WorkerDemand demandFor(TaskType type, int count, Set<String> avoidedHosts) {
        Map<String, Integer> byHost = new TreeMap<>();
        Map<String, Integer> byRack = new TreeMap<>();
        for (Map.Entry<String, Set<Task>> host : freshByHost.entrySet()) {
            int local = Math.min(count, host.getValue().size());
            String rack = topology.rackOf(host.getKey());
            byHost.put(host.getKey(), local);
            byRack.put(rack, Math.min(count, byRack.getOrDefault(rack, 0) + local));
        }
        return new WorkerDemand(type, count, byHost, byRack, avoidedHosts);
    }

    private Set<Task> freshInRack(String rack) {
        for (Map.Entry<String, Set<Task>> host : freshByHost.entrySet()) {
            if (topology.rackOf(host.getKey()).equals(rack)) {
                return host.getValue();
            }
        }
        return Set.of();
    }

    private static boolean hasBetterWorker(Task task, Collection<Worker> workers) {
        for (Worker worker : workers) {
            if (worker.takes(task.id().type()) && !task.shunned().contains(worker.node())) {
                return true;
            }
        }
        return false;
    }
}
