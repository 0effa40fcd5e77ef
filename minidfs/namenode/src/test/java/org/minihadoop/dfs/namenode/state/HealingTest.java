package org.minihadoop.dfs.namenode.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.namenode.healing.Balancing;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.operations.Pipeline;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.SafeModeAction;

class HealingTest extends Simulated {
    @Test
    void aNodeIsAvoidedAfterThreeMissedHeartbeatsAndItsBlocksAreCopiedAfterAMinute() throws IOException {
        cluster.addNodes(RACK, RACK, RACK, RACK);
        long block = cluster.write("/old", 3, 100);
        FakeNode lost = cluster.holding(block).get(0);
        lost.kill();

        cluster.pass(UNTIL_STALE);
        Pipeline next = cluster.addBlock(cluster.create("/new", 4), Optional.empty());
        assertThat(next.nodes()).extracting(Node::id).hasSize(3).doesNotContain(lost.id);

        cluster.pass(Duration.ofSeconds(49));
        assertThat(cluster.holding(block)).hasSize(2);
        cluster.pass(Duration.ofSeconds(2));
        assertThat(cluster.holding(block)).hasSize(3);
        assertThat(cluster.state().blocks().describe(DataNodeFilter.DEAD))
                .extracting(DataNodeInfo::id)
                .containsExactly(lost.id);
    }

    @Test
    void theMostEndangeredBlocksAreCopiedFirstAndTwoAtATimeFromANode() throws IOException {
        cluster.addNodes(RACK, RACK);
        for (int i = 0; i < 10; i++) {
            cluster.write("/two/" + i, 3, 100);
        }
        cluster.nodes.get(1).kill();
        cluster.pass(UNTIL_STALE);
        List<Long> alone = List.of(
                cluster.write("/one/a", 2, 100), cluster.write("/one/b", 2, 100), cluster.write("/one/c", 2, 100));
        cluster.state().safeMode().act(SafeModeAction.ENTER);
        cluster.nodes.get(1).start();
        cluster.addNodes(RACK);
        cluster.state().safeMode().act(SafeModeAction.LEAVE);

        for (int step = 0; step < 10; step++) {
            cluster.state().doChores(edits -> assertThat(edits).isEmpty());
        }
        assertThat(cluster.commandsSent).hasSize(4);
        assertThat(cluster.commandsSent.subList(0, 2))
                .extracting(DataNodeCommand::blockId)
                .isSubsetOf(alone);

        cluster.settle();
        assertThat(cluster.commandsSent).hasSize(13);
        assertThat(cluster.state().blocks().stats().underReplicated()).isZero();
    }

    @Test
    void theSurplusGoesWhenADeadNodeComesBack() throws IOException {
        cluster.addNodes(RACK, RACK, RACK);
        long block = cluster.write("/file", 2, 100);
        FakeNode away = cluster.holding(block).get(0);
        away.kill();
        cluster.pass(UNTIL_DEAD);

        away.start();

        assertThat(cluster.holding(block)).hasSize(2);
    }

    @Test
    void noReplicaIsGivenUpOnTheWordOfASilentNode() throws IOException {
        cluster.addNodes(RACK, RACK);
        long block = cluster.write("/file", 2, 100);
        cluster.nodes.get(0).kill();
        cluster.pass(UNTIL_STALE);

        cluster.call(waited ->
                cluster.operations().attribution().setReplication(Simulation.OWNER, FsPath.parse("/file"), 1));
        cluster.pass(UNTIL_DEAD);

        assertThat(cluster.commandsSent).isEmpty();
        assertThat(cluster.holding(block)).hasSize(1);
    }

    @Test
    void aCorruptReplicaIsReplacedUnlessThereIsNoGoodOne() throws IOException {
        cluster.addNodes(RACK, RACK);
        long healed = cluster.write("/healed", 2, 100);
        long lost = cluster.write("/lost", 2, 100);

        corrupt(cluster.nodes.get(0), healed);
        cluster.nodes.forEach(node -> corrupt(node, lost));
        cluster.nodes.get(0).start();
        cluster.pass(UNTIL_DEAD);

        assertThat(cluster.commandsSent).singleElement().isInstanceOf(DataNodeCommand.Copy.class);
        assertThat(cluster.state().blocks().replicas().good().holders(healed)).hasSize(2);
        assertThat(cluster.holding(lost)).hasSize(2);
        assertThat(cluster.state().blocks().stats().missing()).isOne();
    }

    @Test
    void aReplicaThatMissedATruncateIsRemoved() throws IOException {
        cluster.addNodes(RACK, RACK, RACK);
        long block = cluster.write("/file", 2, 100);
        FakeNode away = cluster.holding(block).get(0);
        away.kill();
        cluster.pass(UNTIL_DEAD);
        cluster.call(waited -> cluster.operations()
                .resizing()
                .truncate(Simulation.OWNER, FsPath.parse("/file"), 40, "cutter", waited));

        away.start();

        assertThat(cluster.holding(block)).hasSize(2).doesNotContain(away).allMatch(node -> node.usedBytes() == 40);
    }

    @Test
    void newBlocksSpanTwoRacksAndOldOnesSpreadWhenARackIsAdded() throws IOException {
        cluster.addNodes("/a", "/a", "/a");
        long old = cluster.write("/old", 3, 100);

        cluster.addNodes("/b", "/b", "/c", "/c");

        assertThat(racksOf(old)).hasSize(2);
        assertThat(cluster.holding(old)).hasSize(3);
        for (int i = 0; i < 20; i++) {
            assertThat(racksOf(cluster.write("/new" + i, 3, 100))).hasSize(2);
        }
    }

    @Test
    void aNodeIsDecommissionedOnlyOnceItsBlocksAreElsewhere() throws IOException {
        cluster.addNodes(RACK, RACK);
        long block = cluster.write("/file", 2, 100);
        BlockKeeping blocks = cluster.state().blocks();

        blocks.setHosts(new HostLists(Set.of(), Set.of("host0")));
        cluster.pass(UNTIL_STALE);
        assertThat(blocks.describe(DataNodeFilter.DECOMMISSIONING)).hasSize(1);

        cluster.addNodes(RACK);
        cluster.pass(UNTIL_STALE);
        assertThat(blocks.describe(DataNodeFilter.ALL).get(0).adminState())
                .isEqualTo(DataNodeInfo.AdminState.DECOMMISSIONED);
        assertThat(cluster.holding(block)).hasSize(3);

        blocks.setHosts(HostLists.OPEN);
        cluster.pass(UNTIL_STALE);
        assertThat(cluster.holding(block)).hasSize(2);
    }

    @Test
    void balancingEvensOutTheNodesAndKeepsEveryBlockOnTwoRacks() throws IOException {
        cluster.addNodes("/a", "/b");
        List<Long> blocks = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            blocks.add(cluster.write("/file" + i, 2, Simulation.BLOCK_SIZE));
        }
        cluster.addNodes("/a", "/b");
        Balancing balancing = cluster.state().blocks().balancing();

        for (int round = 0; round < 100 && balancing.startRound(0.02).bytesLeft() > 0; round++) {
            cluster.settle();
            assertThat(balancing.isIdle()).isTrue();
        }

        assertThat(cluster.nodes)
                .allSatisfy(node -> assertThat(node.replicas.size()).isBetween(18, 22));
        assertThat(blocks)
                .allMatch(block ->
                        cluster.holding(block).size() == 2 && racksOf(block).size() == 2);
    }

    @Test
    void aDeletedTreeIsPurgedAndItsReplicasGoEvenFromANodeThatWasAway() throws IOException {
        cluster.addNodes(RACK, RACK);
        for (int i = 0; i < 400; i++) {
            cluster.write("/tree/" + i % 3 + "/" + i, 2, 100);
        }
        long fileId = cluster.inode("/tree/1/7").id();
        cluster.nodes.get(1).kill();

        cluster.operations()
                .deletion()
                .delete(Simulation.OWNER, FsPath.parse("/tree"), true, 0)
                .edits()
                .forEach(cluster.state()::apply);
        cluster.restartNameNode();
        cluster.nodes.get(1).start();

        assertThat(cluster.state().tree().find(fileId)).isEmpty();
        assertThat(cluster.state().tree().counter(Counter.SEALED_BLOCKS)).isZero();
        assertThat(cluster.nodes).allMatch(node -> node.replicas.isEmpty() && node.quarantined.isEmpty());
    }

    @Test
    void aReplicaFromLostHistoryIsQuarantinedAndItsIdIsNeverIssued() throws IOException {
        cluster.addNodes(RACK);
        long unknown = cluster.write("/before", 1, 100) + 1;

        cluster.nodes.get(0).store(new ReplicaReport(unknown, 1, 100, ReplicaReport.State.FINALIZED));
        cluster.settle();

        assertThat(cluster.nodes.get(0).quarantined).containsExactly(unknown);
        assertThat(cluster.write("/after", 1, 100)).isGreaterThan(unknown);
    }

    @Test
    void aReplicaThatGrewInLostHistoryIsQuarantinedWhenItsMissingFileIsDeleted() throws IOException {
        cluster.addNodes(RACK);
        long blockId = cluster.write("/grown", 1, 100);
        long laterStamp = cluster.state().tree().block(blockId).orElseThrow().stamp() + 1;
        cluster.nodes.get(0).store(new ReplicaReport(blockId, laterStamp, 200, ReplicaReport.State.FINALIZED));

        cluster.call(
                waited -> cluster.operations().deletion().delete(Simulation.OWNER, FsPath.parse("/grown"), false, 0));

        assertThat(cluster.nodes.get(0).quarantined).containsExactly(blockId);
    }

    @Test
    void safeModeNamesTheMissingFilesAndEndsTheMomentTheirBlocksAreReported() throws IOException {
        cluster.addNodes(RACK);
        cluster.write("/precious", 1, 100);
        cluster.nodes.get(0).kill();
        cluster.restartNameNode();

        assertThatThrownBy(() -> cluster.create("/new", 1))
                .hasMessageContainingAll("/precious", "0 of 1 blocks", "-safemode leave");

        cluster.nodes.get(0).start();
        assertThat(cluster.state().safeMode().isOn()).isFalse();
    }

    private void corrupt(FakeNode node, long blockId) {
        node.report(new ReplicaEvent.Corrupt(
                blockId, cluster.state().tree().block(blockId).orElseThrow().stamp()));
    }

    private Set<String> racksOf(long blockId) {
        return cluster.holding(blockId).stream().map(node -> node.rack).collect(Collectors.toSet());
    }
}
