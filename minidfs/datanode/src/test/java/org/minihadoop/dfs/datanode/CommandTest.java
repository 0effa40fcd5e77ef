package org.minihadoop.dfs.datanode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.minihadoop.dfs.datanode.FakeNameNode.Contact;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.transfer.WriteStage;

class CommandTest extends Nodes {
    private static final long RECOVERY = STAMP + 5;

    @Test
    void aRecoveryFencesTheOldWriterAndKeepsWhatItWasPromised() throws IOException {
        DataNode node = start("a");
        Contact contact = nameNode.contactOf(node);
        Wire writer = begin(1000, node);

        contact.order(new DataNodeCommand.Freeze(ID, RECOVERY));
        contact.awaitEvent(new ReplicaEvent.Frozen(
                ID, RECOVERY, Optional.of(new ReplicaReport(ID, STAMP, 1000, ReplicaReport.State.WRITING))));

        assertThatThrownBy(() -> writer.write(DATA, 512, 2000)).hasMessageContaining("taken from this writer");
        assertThat(connect(node)
                        .ask(reopening(WriteStage.RESUME, 1000, RECOVERY - 1, node))
                        .message())
                .contains("being recovered");
        contact.order(new DataNodeCommand.Finalize(ID, RECOVERY, 1000));
        contact.awaitEvent(stored(RECOVERY, 1000));
        assertThat(connect(node)
                        .ask(reopening(WriteStage.RESUME, 1000, RECOVERY - 1, node))
                        .message())
                .contains("already has");
        assertThat(read(node, RECOVERY, 1000)).isEqualTo(firstBytes(1000));
    }

    @Test
    void aSupersededRecoveryChangesNothing() throws IOException {
        DataNode node = start("a");
        Contact contact = nameNode.contactOf(node);
        begin(1000, node);

        contact.order(new DataNodeCommand.Freeze(ID, RECOVERY));
        contact.order(new DataNodeCommand.Finalize(ID, RECOVERY - 1, 10));
        contact.order(new DataNodeCommand.Finalize(ID, RECOVERY, 900));

        contact.awaitEvent(stored(RECOVERY, 900));
        assertThat(contact.events).doesNotContain(stored(RECOVERY - 1, 10));
    }

    @Test
    void aReplicaCanBeTruncatedAnywhereAndThenGrowAgain() throws IOException {
        DataNode node = start("a");
        Contact contact = nameNode.contactOf(node);
        store(DATA.length, node);
        long stamp = STAMP;

        for (int length : new int[] {2 * SEGMENT_BYTES + 1, 2 * SEGMENT_BYTES, SEGMENT_BYTES - 512, 700, 600}) {
            contact.order(new DataNodeCommand.Finalize(ID, ++stamp, length));
            contact.awaitEvent(stored(stamp, length));
            assertThat(read(node, stamp, length)).isEqualTo(firstBytes(length));
        }
        byte[] other = randomBytes(5000);
        System.arraycopy(DATA, 0, other, 0, 600);
        Wire appender = open(reopening(WriteStage.APPEND, 600, ++stamp, node), node);
        appender.write(other, 600, other.length);
        appender.finish(other, other.length);

        assertThat(read(node, stamp, other.length)).isEqualTo(other);
    }

    @Test
    void aDeletionSparesAReplicaThatHasBeenRewrittenSince() throws IOException {
        DataNode node = start("a");
        Contact contact = nameNode.contactOf(node);
        store(1000, node);

        contact.order(new DataNodeCommand.Delete(ID, STAMP - 1));
        contact.order(new DataNodeCommand.Delete(ID + 1, STAMP));
        contact.awaitEvent(new ReplicaEvent.Removed(ID + 1));
        assertThat(replicaFiles("a")).hasSize(1);

        contact.order(new DataNodeCommand.Delete(ID, STAMP));
        contact.awaitEvent(new ReplicaEvent.Removed(ID));
        assertThat(replicaFiles("a")).isEmpty();
    }

    @Test
    void aQuarantinedReplicaIsKeptButNotServed() throws IOException {
        DataNode node = start("a");
        store(1000, node);

        nameNode.contactOf(node).order(new DataNodeCommand.Quarantine(ID));

        nameNode.contactOf(node).awaitEvent(new ReplicaEvent.Removed(ID));
        assertThat(directory.resolve("a/quarantine/blk_" + ID + "_" + STAMP + "_1000"))
                .exists();
        assertThatThrownBy(() -> read(node, STAMP, 1000)).hasMessageContaining("no replica");
    }

    @Test
    void aCopyReachesAllItsTargetsAndReplacesADamagedReplica() throws IOException {
        DataNode source = start("a");
        DataNode damaged = start("b");
        DataNode empty = start("c");
        store(DATA.length, source, damaged);
        flipByte("b", 100_000);
        nameNode.contactOf(damaged).awaitEvent(stored(STAMP, DATA.length));
        nameNode.contactOf(damaged).events.clear();

        nameNode.contactOf(source).order(new DataNodeCommand.Copy(ID, STAMP, List.of(damaged.id(), empty.id())));

        for (DataNode target : List.of(damaged, empty)) {
            nameNode.contactOf(target).awaitEvent(stored(STAMP, DATA.length));
            assertThat(read(target, STAMP, DATA.length)).isEqualTo(DATA);
        }
        assertThat(replicaFiles("b")).hasSize(1);
    }

    @Test
    void aDamagedSourceIsReportedAndItsBytesDoNotSpread() throws IOException {
        DataNode source = start("a");
        DataNode target = start("b");
        Contact contact = nameNode.contactOf(source);
        store(DATA.length, source);
        flipByte("a", 1_000_000);

        contact.order(new DataNodeCommand.Copy(ID, STAMP, List.of(target.id())));

        contact.awaitEvent(new ReplicaEvent.CopyFailed(ID));
        assertThat(contact.events)
                .containsSubsequence(new ReplicaEvent.Corrupt(ID, STAMP), new ReplicaEvent.CopyFailed(ID));
        await().until(() -> replicaFiles("b").isEmpty());
    }

    @Test
    void aThrottledCopyWaitsForItsAllowance() throws IOException {
        settings = settings.with("dfs.datanode.data.transfer.bandwidthPerSec", "1");
        DataNode source = start("a");
        DataNode target = start("b");
        store(DATA.length, source);

        nameNode.contactOf(source).order(new DataNodeCommand.Copy(ID, STAMP, List.of(target.id())));

        await().during(Duration.ofMillis(200))
                .until(() -> replicaFiles("b").stream()
                        .anyMatch(file -> file.toString().endsWith(".copy")));
    }

    @Test
    void theScannerFindsRotAndANameNodeThatRestartsIsToldAgain() throws IOException {
        settings = settings.with("dfs.datanode.scan.period.hours", "20ms");
        DataNode node = start("a");
        Contact first = nameNode.contactOf(node);
        store(5000, node);

        flipByte("a", 9000);
        first.awaitEvent(new ReplicaEvent.Corrupt(ID, STAMP));
        nameNode.forgetEveryone();

        await().until(() -> !nameNode.contactOf(node).equals(first));
        nameNode.contactOf(node).awaitEvent(new ReplicaEvent.Corrupt(ID, STAMP));
        assertThat(nameNode.contactOf(node).inventory).hasSize(1);
    }
}
