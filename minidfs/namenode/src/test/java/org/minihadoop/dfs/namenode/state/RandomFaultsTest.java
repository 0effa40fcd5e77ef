package org.minihadoop.dfs.namenode.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.namespace.Totals;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.operations.Claim;
import org.minihadoop.dfs.namenode.operations.Pipeline;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.FsPath;

/** Random changes, among random deaths and restarts of nodes and of the NameNode. */
class RandomFaultsTest {
    private static final User OWNER = Simulation.OWNER;

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void onceFaultsStopEveryBlockHasExactlyItsReplicasAndEveryTotalIsRight(long seed, @TempDir Path directory)
            throws IOException {
        Random random = new Random(seed);
        try (Simulation cluster = new Simulation(directory, seed)) {
            cluster.addNodes("/a", "/a", "/b", "/b", "/c");
            for (int step = 0; step < 400; step++) {
                try {
                    if (random.nextInt(5) == 0) {
                        fault(cluster, random);
                    } else {
                        change(cluster, random);
                    }
                } catch (ClusterException | BadInputException refused) {
                    // A random call is often a wrong one.
                }
            }
            for (FakeNode node : cluster.nodes) {
                node.start();
            }
            cluster.pass(Duration.ofMinutes(21));

            Map<Long, Integer> wanted = new HashMap<>();
            checkTree(cluster, cluster.state().tree().root(), wanted);
            Map<Long, Integer> held = new HashMap<>();
            cluster.nodes.forEach(node -> node.replicas.keySet().forEach(id -> held.merge(id, 1, Integer::sum)));
            assertThat(held).isNotEmpty().isEqualTo(wanted);
            assertThat(cluster.state().tree().counter(Counter.SEALED_BLOCKS)).isEqualTo(wanted.size());
            assertThat(cluster.nodes).allMatch(node -> node.quarantined.isEmpty());
        }
    }

    private static void fault(Simulation cluster, Random random) throws IOException {
        FakeNode node = cluster.nodes.get(random.nextInt(cluster.nodes.size()));
        switch (random.nextInt(8)) {
            case 0 -> cluster.restartNameNode();
            case 1, 2 -> node.kill();
            case 3, 4 -> cluster.pass(Duration.ofSeconds(random.nextInt(70)));
            default -> node.start();
        }
    }

    private static void change(Simulation cluster, Random random) throws IOException {
        FsPath path = somePath(random);
        FsPath other = somePath(random);
        int replication = 1 + random.nextInt(3);
        long length = 1L + random.nextInt(1000);
        Operations operations = cluster.operations();
        switch (random.nextInt(12)) {
            case 0 ->
                cluster.call(
                        waited -> operations.deletion().delete(OWNER, length < 100 ? path.parent() : path, true, 0));
            case 1 -> cluster.call(waited -> operations.renaming().renameInto(OWNER, path, other.parent()));
            case 2 ->
                cluster.call(waited -> operations.renaming().renameTo(OWNER, path, other, true, OptionalLong.empty()));
            case 3 -> cluster.call(waited -> operations.attribution().setReplication(OWNER, path, replication));
            case 4 -> cluster.call(waited -> operations.resizing().truncate(OWNER, path, length, "cutter", waited));
            case 5 ->
                cluster.call(waited -> operations
                        .resizing()
                        .concat(OWNER, path, List.of(path.parent().child(other.name()))));
            case 6 -> cluster.call(waited -> operations.resizing().append(OWNER, path, "appender", false, waited));
            case 7 -> {
                Pipeline abandoned = cluster.addBlock(cluster.create(path.toString(), replication), Optional.empty());
                abandoned.nodes().forEach(node -> cluster.fake(node).receive(abandoned.block(), length));
            }
            default -> {
                Claim claim = cluster.create(path.toString(), replication);
                Optional<Block> block = Optional.of(cluster.finish(cluster.addBlock(claim, Optional.empty()), length));
                cluster.call(waited -> operations.blockWriting().complete(claim, block, waited));
            }
        }
    }

    private static FsPath somePath(Random random) {
        return FsPath.parse("/d" + random.nextInt(2) + "/e" + random.nextInt(2) + "/f" + random.nextInt(10));
    }

    private static Totals checkTree(Simulation cluster, Inode inode, Map<Long, Integer> wanted) {
        Tree tree = cluster.state().tree();
        Totals totals = inode.isDirectory() ? Totals.ONE_DIRECTORY : new Totals(1, 0, 0, 0);
        for (StoredBlock block : tree.blocksOf(inode, 0)) {
            ReplicaReport expected =
                    new ReplicaReport(block.id(), block.stamp(), block.length(), ReplicaReport.State.FINALIZED);
            assertThat(cluster.holding(block.id())).allMatch(node -> expected.equals(node.replicas.get(block.id())));
            assertThat(block.position().offset()).isEqualTo(totals.length());
            wanted.put(block.id(), inode.file().replication());
            totals = totals.plus(new Totals(
                    0, 0, block.length(), block.length() * inode.file().replication()));
        }
        if (inode.isDirectory()) {
            List<Inode> children = tree.children(inode.id(), "", Integer.MAX_VALUE);
            assertThat(children).hasSize(inode.directory().childCount());
            for (Inode child : children) {
                totals = totals.plus(checkTree(cluster, child, wanted));
            }
        } else {
            assertThat(inode.file().lease()).isEmpty();
        }
        assertThat(inode.contents().totals()).isEqualTo(totals);
        return totals;
    }
}
