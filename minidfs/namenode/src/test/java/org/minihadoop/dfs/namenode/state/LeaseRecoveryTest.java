package org.minihadoop.dfs.namenode.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.minihadoop.dfs.namenode.namespace.FileContents;
import org.minihadoop.dfs.namenode.namespace.StoredBlock;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.namenode.operations.BlockRequest;
import org.minihadoop.dfs.namenode.operations.Claim;
import org.minihadoop.dfs.namenode.operations.Decider;
import org.minihadoop.dfs.namenode.operations.Pipeline;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.FsPath;

class LeaseRecoveryTest extends Simulated {
    private static final FsPath LOG = FsPath.parse("/log");

    private Claim claim;
    private Pipeline pipeline;

    @BeforeEach
    void openAFile() throws IOException {
        cluster.addNodes(RACK, RACK, RACK);
        claim = cluster.create(LOG.toString(), 3);
        pipeline = cluster.addBlock(claim, Optional.empty());
    }

    @Test
    void recoveryKeepsWhatEveryNodeHasAtOnceAndShutsOutTheWriter() throws IOException {
        receive(300, 200, 100);

        assertThat(recoverLease()).isTrue();

        assertThat(cluster.nanos()).isZero();
        assertClosedAt(100);
        assertThatThrownBy(() -> cluster.addBlock(claim, Optional.empty())).hasMessageContaining("no longer holds");
    }

    @Test
    void aReplicaThatLostBytesInARestartDoesNotShortenTheFile() throws IOException {
        receive(300, 300, 10);
        cluster.nodes.get(2).kill();
        cluster.nodes.get(2).start();

        assertThat(recoverLease()).isTrue();

        assertClosedAt(300);
    }

    @Test
    void afterEveryNodeHasRestartedTheLongestReplicaWins() throws IOException {
        receive(10, 300, 200);
        cluster.nodes.forEach(FakeNode::kill);
        cluster.restartNameNode();
        cluster.nodes.get(0).start();
        cluster.call(waited -> cluster.operations().takeover().recoverLease(Simulation.OWNER, LOG));

        cluster.nodes.get(1).start();
        cluster.nodes.get(2).start();

        assertClosedAt(300);
    }

    @Test
    void recoveryDoesNotWaitLongForANodeThatHasJustDied() throws IOException {
        receive(100, 100, 100);
        cluster.nodes.get(0).kill();

        assertThat(recoverLease()).isTrue();

        assertThat(Duration.ofNanos(cluster.nanos())).isLessThan(Duration.ofSeconds(2));
        assertClosedAt(100);
    }

    @Test
    void aBlockWhoseNodesAreAllAwayIsNotGivenUp() throws IOException {
        receive(100, 100, 100);
        cluster.nodes.forEach(FakeNode::kill);
        cluster.restartNameNode();

        assertThat(recoverLease()).isFalse();
        cluster.pass(UNTIL_DEAD);
        cluster.restartNameNode();
        cluster.nodes.get(1).start();
        cluster.pass(UNTIL_DEAD);

        assertClosedAt(100);
    }

    @Test
    void aBlockThatNoNodeWasSentIsDropped() throws IOException {
        assertThat(recoverLease()).isTrue();

        assertThat(cluster.inode("/log").file().blockCount()).isZero();
    }

    @Test
    void nodesThatLeftThePipelineCannotSayThatItsBlockIsEmpty() throws IOException {
        StoredBlock open = pipeline.block();
        Block restamped = new Block("pool", open.id(), open.stamp(), 0);
        cluster.call(waited -> cluster.operations()
                .pipelines()
                .update(
                        Simulation.OWNER,
                        Simulation.WRITER,
                        restamped,
                        List.of(cluster.nodes.get(0).id.uuid())));

        assertRecoveryWaitsForTheFirstNode();
    }

    @Test
    void aRetriedAddBlockWaitsForANodeAndRecordsTheNodesThatItNames() throws IOException {
        Decider<Pipeline> retry = waited -> cluster.operations()
                .blockWriting()
                .addBlock(claim, new BlockRequest(Optional.empty(), Set.of(), Placement.Wish.NONE), waited);
        cluster.nodes.forEach(FakeNode::kill);
        cluster.restartNameNode();
        assertThat(retry.decide(Duration.ZERO).answer()).isEmpty();

        cluster.nodes.get(0).start();
        assertThat(cluster.call(retry).nodes()).hasSize(1);
        cluster.nodes.get(1).start();
        cluster.nodes.get(2).start();

        assertRecoveryWaitsForTheFirstNode();
    }

    @Test
    void aBlockIsNotGivenUpWhileItMayLieInAFailedDirectory() throws IOException {
        cluster.nodes.forEach(node -> node.failedVolumes = 1);
        assertThat(recoverLease()).isFalse();

        cluster.nodes.forEach(node -> node.failedVolumes = 0);
        receive(100, 100, 100);
        cluster.pass(UNTIL_STALE);

        assertClosedAt(100);
    }

    @Test
    void aFileWhoseOpenBlockIsLostForGoodCanBeCutBeforeThatBlock() throws IOException {
        cluster.addBlock(claim, Optional.of(cluster.finish(pipeline, Simulation.BLOCK_SIZE)));
        cluster.nodes.forEach(FakeNode::kill);
        assertThat(recoverLease()).isFalse();

        assertThatThrownBy(() -> truncate(Simulation.BLOCK_SIZE + 1))
                .hasMessageContaining("truncate it to " + Simulation.BLOCK_SIZE);
        truncate(Simulation.BLOCK_SIZE);

        assertClosedAt(Simulation.BLOCK_SIZE);
    }

    @Test
    void anotherWriterIsRefusedUntilTheSoftLimitAndThenSucceedsInOneCall() throws IOException {
        receive(100, 100, 100);
        Decider<Long> append =
                waited -> cluster.operations().resizing().append(Simulation.OWNER, LOG, "other", false, waited);
        cluster.pass(Duration.ofSeconds(50));
        cluster.state().leases().renew(Simulation.WRITER);
        cluster.pass(Duration.ofSeconds(50));

        assertThatThrownBy(() -> cluster.call(append)).hasMessageContaining("is being written by writer");

        cluster.pass(Duration.ofSeconds(11));
        assertThat(cluster.call(append)).isEqualTo(claim.fileId());
        assertThat(cluster.inode("/log").file().length()).isEqualTo(100);
    }

    @Test
    void theHardLimitClosesTheFileUnasked() throws IOException {
        receive(100, 100, 100);

        cluster.pass(Duration.ofMinutes(19));
        assertThat(cluster.inode("/log").file().lease()).isPresent();
        cluster.pass(Duration.ofMinutes(2));

        assertClosedAt(100);
    }

    @Test
    void aRetriedAddBlockGetsTheSameBlock() throws IOException {
        assertThat(cluster.addBlock(claim, Optional.empty())).isEqualTo(pipeline);

        Optional<Block> first = Optional.of(cluster.finish(pipeline, Simulation.BLOCK_SIZE));
        assertThat(cluster.addBlock(claim, first)).isEqualTo(cluster.addBlock(claim, first));
        assertThat(cluster.inode("/log").file().blockCount()).isEqualTo(2);
    }

    @Test
    void completeIsParkedUntilAReplicaIsReportedAndIgnoresAStampThatWasOnlyHandedOut() throws IOException {
        StoredBlock open = pipeline.block();
        Optional<Block> written = Optional.of(new Block("pool", open.id(), open.stamp(), 100));
        cluster.call(waited ->
                cluster.operations().pipelines().newStamp(Simulation.OWNER, Simulation.WRITER, written.orElseThrow()));
        Decider<Boolean> complete =
                waited -> cluster.operations().blockWriting().complete(claim, written, waited);

        assertThat(complete.decide(Duration.ofSeconds(5)).answer()).isEmpty();
        cluster.finish(pipeline, 100);

        assertThat(cluster.call(complete)).isTrue();
        assertThat(cluster.call(complete)).as("a retry").isTrue();
        assertClosedAt(100);
    }

    /** Only that node has the bytes, and it is away when the recovery begins. */
    private void assertRecoveryWaitsForTheFirstNode() throws IOException {
        receive(100);
        cluster.nodes.get(0).kill();
        assertThat(recoverLease()).isFalse();

        cluster.nodes.get(0).start();
        cluster.pass(UNTIL_DEAD);

        assertClosedAt(100);
    }

    private void truncate(long length) throws IOException {
        cluster.call(
                waited -> cluster.operations().resizing().truncate(Simulation.OWNER, LOG, length, "other", waited));
    }

    private void receive(long... lengths) {
        for (int i = 0; i < lengths.length; i++) {
            cluster.nodes.get(i).receive(pipeline.block(), lengths[i]);
        }
    }

    private boolean recoverLease() throws IOException {
        long id = cluster.call(waited -> cluster.operations().takeover().recoverLease(Simulation.OWNER, LOG));
        return cluster.call(waited -> cluster.operations().takeover().awaitRecovery(id, waited));
    }

    private void assertClosedAt(long length) throws IOException {
        cluster.pass(UNTIL_STALE);
        FileContents file = cluster.inode("/log").file();
        assertThat(file.lease()).isEmpty();
        assertThat(file.length()).isEqualTo(length);
        assertThat(cluster.nodes).filteredOn(FakeNode::isUp).allMatch(node -> node.usedBytes() == length);
    }
}
