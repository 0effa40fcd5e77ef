package org.minihadoop.dfs.datanode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.WriteStage;

class DirectoryTest extends Nodes {
    private final FaultyStorage faults = new FaultyStorage();

    @BeforeEach
    void useFaultyStorage() {
        storage = faults;
    }

    @Test
    void aRestartedNodeKeepsItsNameAndReportsFinishedAndUnfinishedReplicas() throws IOException {
        DataNode before = start("a", "b");
        begin(SEGMENT_BYTES + 100, before);
        storeOther(ID + 1, before);
        before.close();

        DataNode after = start("b", "a");

        assertThat(after.id().uuid()).isEqualTo(before.id().uuid());
        assertThat(nameNode.contactOf(after).inventory)
                .containsExactly(
                        new ReplicaReport(ID, STAMP, SEGMENT_BYTES + 100, ReplicaReport.State.INTERRUPTED),
                        new ReplicaReport(ID + 1, STAMP, 10, ReplicaReport.State.FINALIZED));
        assertThat(read(after, STAMP, SEGMENT_BYTES + 100)).isEqualTo(firstBytes(SEGMENT_BYTES + 100));
        assertThat(replicaFiles("a")).hasSameSizeAs(replicaFiles("b"));
    }

    @Test
    void rotInSyncedBytesOfAnUnfinishedReplicaDoesNotShortenIt() throws IOException {
        DataNode before = start("a");
        Wire wire = begin(5000, before);
        wire.sync(DATA, 5000);
        wire.write(DATA, 4608, 6000);
        before.close();
        flipByte("a", 4096 + 600);

        assertThat(nameNode.contactOf(start("a")).inventory.get(0).length()).isEqualTo(6000);
    }

    @Test
    void aStartClearsAwayHalfCopiesAndReplacedReplicasButNoStrangeFile() throws IOException {
        DataNode before = start("a");
        store(1000, before);
        before.close();
        Path replica = replicaFiles("a").get(0);
        Files.copy(replica, replica.resolveSibling("blk_" + ID + "_" + (STAMP - 1) + "_1000"));
        Files.copy(replica, replica.resolveSibling("blk_" + ID + "_" + (STAMP + 1) + ".copy"));
        Path notes = Files.writeString(replica.resolveSibling("notes.txt"), "mine");

        start("a");

        assertThat(replicaFiles("a")).containsExactlyInAnyOrder(replica, notes);
    }

    @Test
    void aDiskThatFailsIsLeftOutAndItsReplicasAreReportedLost() throws IOException {
        DataNode node = start("a", "b");
        Wire wire = begin(512, node);

        faults.failsWrites = path -> path.startsWith(directory.resolve("a"));

        assertThatThrownBy(() -> wire.write(DATA, 512, 1024)).hasMessageContaining("The write failed");
        nameNode.contactOf(node).awaitEvent(new ReplicaEvent.Removed(ID));
        storeOther(ID + 1, node);
        storeOther(ID + 2, node);
        assertThat(replicaFiles("b")).hasSize(2);
        assertThat(nameNode.contactOf(node).usage.failedVolumes()).isOne();
        assertThat(fatalErrors).isEmpty();
    }

    @Test
    void aWriteThatFailsOnADiskThatWorksCostsNoOtherReplica() throws IOException {
        DataNode node = start("a");
        Wire wire = begin(512, node);

        faults.failsWrites = path -> path.toString().endsWith(".open");

        assertThatThrownBy(() -> wire.write(DATA, 512, 1024)).hasMessageContaining("The write failed");
        assertThat(read(node, STAMP, 512)).isEqualTo(firstBytes(512));
        assertThat(fatalErrors).isEmpty();
    }

    @Test
    void afterAFailedSyncOnlyTheBytesSyncedBeforeItCount() throws IOException {
        DataNode node = start("a");
        Wire wire = begin(700, node);
        wire.sync(DATA, 700);
        wire.write(DATA, 512, 2000);

        faults.failsSyncs = path -> path.toString().endsWith(".open");

        assertThatThrownBy(() -> wire.finish(DATA, 2000)).hasMessageContaining("The sync failed");
        nameNode.contactOf(node).order(new DataNodeCommand.Freeze(ID, STAMP + 1));
        nameNode.contactOf(node)
                .awaitEvent(new ReplicaEvent.Frozen(
                        ID,
                        STAMP + 1,
                        Optional.of(new ReplicaReport(ID, STAMP, 700, ReplicaReport.State.INTERRUPTED))));
    }

    @Test
    void losingTheLastDirectoryStopsTheNode() throws IOException {
        start("a");

        FileTrees.delete(directory.resolve("a"));

        await().until(() -> !fatalErrors.isEmpty());
        assertThat(fatalErrors.get(0)).hasMessageContaining("No data directory works");
    }

    @Test
    void aNodeStartsWithoutADirectoryThatIsBroken() throws IOException {
        Files.writeString(directory.resolve("a"), "not a directory");

        assertThat(nameNode.contactOf(start("a", "b")).usage.failedVolumes()).isOne();
    }

    @Test
    void aFullNodeRefusesNewBytesAndStillServesWhatItHas() throws IOException {
        DataNode roomy = start("a");
        store(1000, roomy);
        roomy.close();
        settings = settings.with("dfs.datanode.du.reserved", "1000t");
        DataNode full = start("a");

        assertThat(connect(full)
                        .ask(creation(ID + 1, ChunkChecksum.DEFAULT, full))
                        .message())
                .startsWith("No space left in");
        assertThat(connect(full)
                        .ask(reopening(WriteStage.APPEND, 1000, STAMP + 1, full))
                        .message())
                .startsWith("No space left in");
        assertThat(read(full, STAMP, 1000)).isEqualTo(firstBytes(1000));
        assertThat(replicaFiles("a")).singleElement().asString().endsWith("_1000");
        assertThat(nameNode.contactOf(full).usage.remainingBytes()).isZero();
    }

    @Test
    void aDirectoryInUseOrOfAnotherNodeOrOfANewerFormatIsRefused() throws IOException {
        DataNode first = start("a");
        assertThatThrownBy(() -> start("a")).hasMessageContaining("in use by another process");

        first.close();
        start("b").close();
        assertThatThrownBy(() -> start("a", "b")).hasMessageContaining("belongs to DataNode");

        Files.writeString(directory.resolve("a/VERSION"), "formatVersion=2");
        assertThatThrownBy(() -> start("a")).hasMessageContaining("format version 2");
    }

    @Test
    void replicasOfAnUnknownClusterAreNotAdopted() throws IOException {
        DataNode node = start("a");
        store(1000, node);
        node.close();
        Files.delete(directory.resolve("a/VERSION"));

        assertThatThrownBy(() -> start("a")).hasMessageContaining("no VERSION file");
        assertThat(replicaFiles("a")).hasSize(1);
    }

    private void storeOther(long id, DataNode node) throws IOException {
        Wire wire = open(creation(id, ChunkChecksum.DEFAULT, node), node);
        wire.write(DATA, 0, 10);
        wire.finish(DATA, 10);
    }
}
