package org.minihadoop.dfs.namenode.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.ReplicaLocation;

/** A DataNode that holds no bytes. While it is down it says nothing, and orders to it are lost. */
final class FakeNode {
    static final long CAPACITY = 100 * Simulation.BLOCK_SIZE;

    final DataNodeId id;
    final String rack;
    final NavigableMap<Long, ReplicaReport> replicas = new TreeMap<>();
    final Set<Long> quarantined = new HashSet<>();
    int failedVolumes;

    private final Simulation simulation;
    private @Nullable Node session;

    FakeNode(Simulation simulation, int number, String rack) {
        this.simulation = simulation;
        this.id = new DataNodeId(Integer.toString(number), "10.0.0." + number, "host" + number, 9866, 9864, 9867);
        this.rack = rack;
    }

    boolean isUp() {
        return session != null;
    }

    void start() throws IOException {
        Node node = simulation.state().blocks().register(ReplicaLocation.on(id, rack), usage());
        session = node;
        simulation
                .state()
                .onInventory(node, new InventoryPage(Long.MIN_VALUE, Long.MAX_VALUE, List.copyOf(replicas.values())));
        simulation.settle();
    }

    void kill() {
        session = null;
        replicas.replaceAll((blockId, replica) -> replica.isFinalized()
                ? replica
                : new ReplicaReport(blockId, replica.stamp(), replica.length(), ReplicaReport.State.INTERRUPTED));
    }

    void heartbeat() {
        if (session != null) {
            simulation.state().blocks().nodes().heard(session, usage());
        }
    }

    /** As a writer leaves a replica that it has flushed. */
    void receive(StoredBlock block, long length) {
        replicas.put(block.id(), new ReplicaReport(block.id(), block.stamp(), length, ReplicaReport.State.WRITING));
    }

    void store(ReplicaReport replica) {
        if (isUp()) {
            replicas.put(replica.blockId(), replica);
            report(new ReplicaEvent.Stored(replica));
        }
    }

    void report(ReplicaEvent event) {
        heartbeat();
        simulation.state().onEvent(Objects.requireNonNull(session), event);
    }

    void obey(DataNodeCommand command) {
        if (!isUp()) {
            return;
        }
        long blockId = command.blockId();
        ReplicaReport replica = replicas.get(blockId);
        if (command instanceof DataNodeCommand.Delete delete
                && (replica == null || replica.stamp() <= delete.newestStamp())) {
            remove(blockId);
        } else if (command instanceof DataNodeCommand.Quarantine) {
            quarantined.add(blockId);
            remove(blockId);
        } else if (command instanceof DataNodeCommand.Copy copy) {
            List<FakeNode> targets =
                    copy.targets().stream().map(simulation::fake).toList();
            if (replica != null
                    && replica.stamp() == copy.stamp()
                    && targets.stream().allMatch(FakeNode::isUp)) {
                targets.forEach(target -> target.store(replica));
            } else {
                report(new ReplicaEvent.CopyFailed(blockId));
            }
        } else if (command instanceof DataNodeCommand.Freeze freeze) {
            report(new ReplicaEvent.Frozen(blockId, freeze.recoveryStamp(), Optional.ofNullable(replica)));
        } else if (command instanceof DataNodeCommand.Finalize cut) {
            assertThat(Objects.requireNonNull(replica).length()).isGreaterThanOrEqualTo(cut.length());
            store(new ReplicaReport(blockId, cut.recoveryStamp(), cut.length(), ReplicaReport.State.FINALIZED));
        }
    }

    long usedBytes() {
        return replicas.values().stream().mapToLong(ReplicaReport::length).sum();
    }

    @Override
    public String toString() {
        return id.hostName();
    }

    private void remove(long blockId) {
        replicas.remove(blockId);
        report(new ReplicaEvent.Removed(blockId));
    }

    private NodeUsage usage() {
        return new NodeUsage(CAPACITY, usedBytes(), CAPACITY - usedBytes(), 0, failedVolumes);
    }
}
