package org.minihadoop.dfs.namenode.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.NameNodeFormat;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.metadata.Metadata;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.namenode.operations.BlockRequest;
import org.minihadoop.dfs.namenode.operations.Claim;
import org.minihadoop.dfs.namenode.operations.Decider;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.namenode.operations.NewFile;
import org.minihadoop.dfs.namenode.operations.Pipeline;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** The real state on a real store, with a clock that the test moves and DataNodes that are only maps of replicas. */
final class Simulation implements Clock, AutoCloseable {
    static final User OWNER = new User("owner", List.of(), true);
    static final long BLOCK_SIZE = 1 << 20;
    static final String WRITER = "writer";

    private static final Duration TICK = Duration.ofMillis(500);

    final List<FakeNode> nodes = new ArrayList<>();
    final List<DataNodeCommand> commandsSent = new ArrayList<>();

    private final StateConfig config;
    private final Random random;
    private final Metadata metadata;
    private final Deque<Runnable> deliveries = new ArrayDeque<>();
    private ClusterState state;
    private long nanos;

    Simulation(Path directory, long seed) throws IOException {
        Settings settings = Settings.of(Map.of(Settings.DATA_DIRECTORY_KEY, directory.toString()));
        NameNodeFormat.format(settings, Storage.disk(), true);
        this.config = StateConfig.from(settings);
        this.random = new Random(seed);
        this.metadata = Metadata.open(settings, Storage.disk());
        this.state = newState();
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public long millis() {
        return Instant.parse("2030-01-01T00:00:00Z").toEpochMilli()
                + Duration.ofNanos(nanos).toMillis();
    }

    ClusterState state() {
        return state;
    }

    Operations operations() {
        return state.operations();
    }

    void addNodes(String... racks) throws IOException {
        for (String rack : racks) {
            nodes.add(new FakeNode(this, nodes.size(), rack));
            nodes.get(nodes.size() - 1).start();
        }
    }

    /** Forgets all soft state. The nodes that are up register again. */
    void restartNameNode() throws IOException {
        deliveries.clear();
        state = newState();
        for (FakeNode node : nodes) {
            if (node.isUp()) {
                node.start();
            }
        }
    }

    /** Runs a call to its answer, letting time pass while it is parked. */
    <T> T call(Decider<T> decider) throws IOException {
        for (Duration waited = Duration.ZERO; waited.toMinutes() < 2; waited = waited.plus(TICK)) {
            for (int attempt = 0; attempt < 2; attempt++) {
                Decision<T> decision =
                        state.safeMode().isOn() ? state.safeMode().holdOrRefuse() : decider.decide(waited);
                record(decision.edits());
                Optional<T> answer = decision.answer().isPresent()
                        ? Optional.of(decision.answer().get().get())
                        : Optional.empty();
                settle();
                if (answer.isPresent()) {
                    return answer.get();
                }
            }
            pass(TICK);
        }
        throw new AssertionError("The call is still parked");
    }

    void pass(Duration time) throws IOException {
        for (long end = nanos + time.toNanos(); nanos < end; ) {
            nanos += TICK.toNanos();
            nodes.forEach(FakeNode::heartbeat);
            state.onTick(this::record);
            settle();
        }
    }

    /** Runs batches until no chore is left and no command is on its way. */
    void settle() throws IOException {
        for (boolean isBusy = true; isBusy; ) {
            isBusy = state.doChores(this::record);
            metadata.store().commit(0);
            isBusy |= state.onCommitted() || !deliveries.isEmpty();
            for (int due = deliveries.size(); due > 0; due--) {
                deliveries.removeFirst().run();
            }
        }
    }

    Claim create(String path, int replication) throws IOException {
        NewFile file = new NewFile(
                FsPath.parse(path),
                Mode.FILE_DEFAULT,
                replication,
                BLOCK_SIZE,
                Set.of(NewFile.Option.CREATE, NewFile.Option.CREATE_PARENTS));
        return new Claim(
                OWNER,
                file.path(),
                call(waited -> operations().creation().create(OWNER, file, WRITER, waited)),
                WRITER);
    }

    Pipeline addBlock(Claim claim, Optional<Block> previous) throws IOException {
        return call(waited -> operations()
                .blockWriting()
                .addBlock(claim, new BlockRequest(previous, Set.of(), Placement.Wish.NONE), waited));
    }

    /** Has the pipeline's nodes that are up finalize its block. */
    Block finish(Pipeline pipeline, long length) {
        StoredBlock block = pipeline.block();
        pipeline.nodes()
                .forEach(node -> fake(node)
                        .store(new ReplicaReport(block.id(), block.stamp(), length, ReplicaReport.State.FINALIZED)));
        return new Block("pool", block.id(), block.stamp(), length);
    }

    /** Writes a closed file of one block, and returns that block's id. */
    long write(String path, int replication, long length) throws IOException {
        Claim claim = create(path, replication);
        Block block = finish(addBlock(claim, Optional.empty()), length);
        assertThat(this.<Boolean>call(
                        waited -> operations().blockWriting().complete(claim, Optional.of(block), waited)))
                .isTrue();
        return block.id();
    }

    Inode inode(String path) throws IOException {
        return Lookup.of(state.tree(), OWNER, FsPath.parse(path)).inode();
    }

    /** The nodes that are up and have some replica of the block. */
    List<FakeNode> holding(long blockId) {
        return nodes.stream()
                .filter(node -> node.isUp() && node.replicas.containsKey(blockId))
                .toList();
    }

    FakeNode fake(Node node) {
        return fake(node.id());
    }

    FakeNode fake(DataNodeId id) {
        return nodes.get(Integer.parseInt(id.uuid()));
    }

    @Override
    public void close() throws IOException {
        metadata.close();
    }

    private ClusterState newState() throws IOException {
        ClusterState fresh =
                new ClusterState(config, metadata.store(), new Surroundings(this, random, (node, command) -> {
                    commandsSent.add(command);
                    deliveries.add(() -> fake(node).obey(command));
                }));
        fresh.apply(fresh.firstEditOfRun());
        metadata.store().commit(0);
        return fresh;
    }

    private void record(List<Edit> edits) {
        edits.forEach(state::apply);
    }
}
