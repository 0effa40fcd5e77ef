package org.minihadoop.mapreduce.engine.control;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.NodeId;

/** What a job knows of the cluster's nodes, and which of them it stays away from for now. */
final class Topology {
    private static final String DEFAULT_RACK = "/default-rack";
    private static final Duration FIRST_AVOIDANCE = Duration.ofSeconds(3);
    private static final int MOST_DOUBLINGS = 7;

    private record Suspicion(int strikes, long untilNanos) {}

    private final Map<NodeId, Optional<Machine>> nodes = new LinkedHashMap<>();
    private final Map<String, String> racksByHost = new HashMap<>();
    private final Map<String, Suspicion> suspicionsByHost = new HashMap<>();
    private final int workersPerMachine;

    Topology(int workersPerMachine) {
        this.workersPerMachine = workersPerMachine;
    }

    void add(NodeId node, String rack, Optional<Machine> machine) {
        nodes.put(node, machine);
        racksByHost.put(node.host(), rack);
    }

    /** An Apache cluster tells a master of a node only by granting a container there. */
    void addIfUnknown(NodeId node) {
        nodes.putIfAbsent(node, Optional.empty());
    }

    void remove(NodeId node) {
        nodes.remove(node);
    }

    String rackOf(String host) {
        return racksByHost.getOrDefault(host, DEFAULT_RACK);
    }

    Locality localityOf(NodeId node, List<String> inputHosts) {
        if (inputHosts.isEmpty()) {
            return Locality.NO_PREFERENCE;
        }
        if (inputHosts.contains(node.host())) {
            return Locality.NODE;
        }
        for (String host : inputHosts) {
            if (rackOf(host).equals(rackOf(node.host()))) {
                return Locality.RACK;
            }
        }
        return Locality.ELSEWHERE;
    }

    /** Each strike keeps new workers off the host for twice as long as the last, so no host is given up for good. */
    void suspect(NodeId node, long nowNanos) {
        Suspicion earlier = suspicionsByHost.get(node.host());
        int strikes = earlier == null ? 0 : Math.min(earlier.strikes() + 1, MOST_DOUBLINGS);
        suspicionsByHost.put(node.host(), new Suspicion(strikes, nowNanos + (FIRST_AVOIDANCE.toNanos() << strikes)));
    }

    /** None if they are all that the job knows of. */
    Set<String> suspectHosts(long nowNanos) {
        Set<String> hosts = new TreeSet<>();
        for (Map.Entry<String, Suspicion> suspicion : suspicionsByHost.entrySet()) {
            if (suspicion.getValue().untilNanos() - nowNanos > 0) {
                hosts.add(suspicion.getKey());
            }
        }
        for (NodeId node : nodes.keySet()) {
            if (!hosts.contains(node.host())) {
                return hosts;
            }
        }
        return Set.of();
    }

    /** The room that these workers leave. */
    Room roomBeside(Collection<Worker> workers) {
        Map<String, Integer> free = new HashMap<>();
        for (NodeId node : nodes.keySet()) {
            free.put(machineOf(node), placesOn(node));
        }
        for (Worker worker : workers) {
            String machine = machineOf(worker.node());
            free.put(machine, free.getOrDefault(machine, 0) - 1);
        }
        boolean knowsEveryNode = !nodes.isEmpty() && !nodes.containsValue(Optional.<Machine>empty());
        long total = 0;
        for (int places : free.values()) {
            total += Math.max(0, places);
        }
        Set<String> fullHosts = new TreeSet<>();
        for (NodeId node : nodes.keySet()) {
            if (free.getOrDefault(machineOf(node), 0) <= 0) {
                fullHosts.add(node.host());
            }
        }
        return new Room(knowsEveryNode ? total : Integer.MAX_VALUE, fullHosts);
    }

    /** How many more workers the cluster has real cores for, and the hosts that have none to spare. */
    record Room(long places, Set<String> fullHosts) {}

    private String machineOf(NodeId node) {
        Optional<Machine> machine = nodes.getOrDefault(node, Optional.empty());
        return machine.isPresent() ? machine.get().identity() : node.host();
    }

    private int placesOn(NodeId node) {
        if (workersPerMachine > 0) {
            return workersPerMachine;
        }
        Optional<Machine> machine = nodes.getOrDefault(node, Optional.empty());
        return machine.isPresent() ? machine.get().realCores() : Integer.MAX_VALUE;
    }
}
