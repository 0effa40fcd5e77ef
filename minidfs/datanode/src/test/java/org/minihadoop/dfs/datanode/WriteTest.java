package org.minihadoop.dfs.datanode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.dfs.transfer.TransferStatus.BAD_CHECKSUM;
import static org.minihadoop.dfs.transfer.TransferStatus.FAILED;
import static org.minihadoop.dfs.transfer.TransferStatus.SUCCESS;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.PacketHeader;
import org.minihadoop.dfs.transfer.PipelineAck;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;

class WriteTest extends Nodes {
    @Test
    void aBlockReachesEveryNodeOfItsPipelineAndIsReported() throws IOException {
        DataNode[] pipeline = {start("a"), start("b"), start("c")};

        store(DATA.length, pipeline);

        for (DataNode node : pipeline) {
            assertThat(read(node, STAMP, DATA.length)).isEqualTo(DATA);
            nameNode.contactOf(node).awaitEvent(stored(STAMP, DATA.length));
        }
    }

    @Test
    void oneConnectionCarriesBlockAfterBlockWithoutWaitingForReplies() throws IOException {
        DataNode[] pipeline = {start("a"), start("b")};
        byte[] large = randomBytes(20 * SEGMENT_BYTES);
        Wire wire = connect(pipeline[0]);

        for (int size : new int[] {0, 4096, large.length, 1}) {
            wire.send(creation(ID + size, ChunkChecksum.DEFAULT, pipeline).encode());
            wire.send(wire.packet(large, 0, size, true, false));

            wire.reply().requireSuccess();
            assertThat(wire.ack().statuses()).containsExactly(SUCCESS, SUCCESS);
        }
        assertThat(wire.read(new TransferRequest.ReadBlock(access(ID + large.length, STAMP, 0), 0, large.length, true)))
                .isEqualTo(large);
    }

    @Test
    void flushedBytesAreReadableAtEveryStepAsAShortChunkIsSentAgain() throws IOException {
        DataNode[] pipeline = {start("a"), start("b")};
        long seed = 7;
        Random random = new Random(seed);
        int length = SEGMENT_BYTES - 3000;
        Wire writer = begin(length, pipeline);
        Wire reader = connect(pipeline[1]);

        while (length < SEGMENT_BYTES + 3000) {
            int from = length - length % 512;
            length += 1 + random.nextInt(700);
            writer.write(DATA, from, length);

            assertThat(reader.read(reading(STAMP, 0, length)))
                    .as("seed %d", seed)
                    .isEqualTo(firstBytes(length));
        }
    }

    @Test
    void anAppendGoesOnInMidChunkEvenWithAnotherKindOfChecksum() throws IOException {
        DataNode node = start("a");
        Wire first = open(creation(ID, new ChunkChecksum(ChecksumType.CRC32, 512), node), node);
        first.write(DATA, 0, 700);
        first.finish(DATA, 700);

        Wire second = open(reopening(WriteStage.APPEND, 700, STAMP + 1, node), node);
        second.write(DATA, 700, 800);
        second.write(DATA, 800, 1024);
        second.write(DATA, 1024, DATA.length);
        second.finish(DATA, DATA.length);

        assertThat(read(node, STAMP + 1, DATA.length)).isEqualTo(DATA);
        assertThat(replicaFiles("a")).hasSize(1);
    }

    @Test
    void aWriterThatSendsNoSumsGetsThemMadeForIt() throws IOException {
        DataNode node = start("a");
        Wire wire = open(creation(ID, new ChunkChecksum(ChecksumType.NULL, 512), node), node);
        wire.write(DATA, 0, 5000);
        wire.finish(DATA, 5000);

        flipByte("a", 5000);

        assertThatThrownBy(() -> read(node, STAMP, 5000)).hasMessageContaining("checksum at offset 512");
    }

    @Test
    void aKeepAliveIsAcknowledgedByTheWholePipeline() throws IOException {
        Wire wire = begin(100, start("a"), start("b"));
        ByteBuffer keepAlive = ByteBuffer.allocate(PacketHeader.BYTES);
        PacketHeader.KEEP_ALIVE.writeTo(keepAlive);

        wire.send(keepAlive.array());

        assertThat(wire.ack()).isEqualTo(new PipelineAck(-1, List.of(SUCCESS, SUCCESS), ""));
    }

    @Test
    void aPacketThatArrivesDamagedIsRefusedByTheFirstNodeAndNotStored() throws IOException {
        DataNode first = start("a");
        Wire wire = begin(512, first, start("b"));
        byte[] packet = wire.packet(DATA, 512, 2048, false, false);
        packet[packet.length - 1] ^= 1;

        wire.send(packet);

        assertThat(wire.ack().statuses()).containsExactly(BAD_CHECKSUM);
        assertThatThrownBy(() -> read(first, STAMP, 513)).hasMessageContaining("has 512 here");
    }

    @Test
    void aPacketThatLeavesAGapIsRefused() throws IOException {
        Wire wire = begin(512, start("a"));

        assertThatThrownBy(() -> wire.write(DATA, 1024, 2048))
                .hasMessageContaining("offset 1024 of a replica that ends at 512");
    }

    @Test
    void aPipelineThatCannotFormNamesTheNodeThatIsDown() throws IOException {
        DataNode[] pipeline = {start("a"), start("b"), start("c")};
        pipeline[2].close();

        assertThat(connect(pipeline[0])
                        .ask(creation(ID, ChunkChecksum.DEFAULT, pipeline))
                        .firstBadNode())
                .isEqualTo(pipeline[2].id().name());
    }

    @Test
    void aNextNodeThatNeverAnswersIsGivenUp() throws IOException {
        settings = settings.with("dfs.client.socket-timeout", "100");
        DataNode node = start("a");
        int port = resources
                .add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()))
                .getLocalPort();
        ReplicaLocation silent = ReplicaLocation.on(new DataNodeId("silent", "127.0.0.1", "localhost", port, 0, 0), "");
        WriteBlock request = new WriteBlock(
                access(ID, STAMP, 0),
                WriteStage.CREATE,
                new TransferRequest.Pipeline("", List.of(silent)),
                TransferRequest.Progress.NEW_BLOCK,
                ChunkChecksum.DEFAULT);

        assertThat(connect(node).ask(request).firstBadNode()).isEqualTo("127.0.0.1:" + port);
    }

    @Test
    void aWriteGoesOnWithANewNodeAfterOneDiesInMidBlock() throws IOException {
        DataNode first = start("a");
        DataNode doomed = start("b");
        DataNode last = start("c");
        DataNode spare = start("d");
        Wire broken = begin(70_000, first, doomed, last);

        doomed.close();
        assertThat(broken.ack().statuses()).containsExactly(SUCCESS, FAILED);
        connect(last)
                .ask(new TransferRequest.TransferBlock(access(ID, STAMP, 0), locations(spare)))
                .requireSuccess();
        Wire resumed = open(reopening(WriteStage.RESUME, 64_512, STAMP + 1, first, last, spare), first);
        resumed.write(DATA, 64_512, DATA.length);
        resumed.finish(DATA, DATA.length);

        for (DataNode node : List.of(first, last, spare)) {
            assertThat(read(node, STAMP + 1, DATA.length)).isEqualTo(DATA);
        }
    }

    @Test
    void aRecoveryAtCloseFinalizesWhetherOrNotTheLastPacketCame() throws IOException {
        DataNode finished = start("a");
        DataNode unfinished = start("b");
        store(1000, finished);
        begin(1000, unfinished);

        open(reopening(WriteStage.RESUME_CLOSE, 1000, STAMP + 1, finished, unfinished), finished);

        nameNode.contactOf(finished).awaitEvent(stored(STAMP + 1, 1000));
        nameNode.contactOf(unfinished).awaitEvent(stored(STAMP + 1, 1000));
    }

    @Test
    void aReplicaThatLacksAcknowledgedBytesCannotRejoin() throws IOException {
        DataNode node = start("a");
        begin(1000, node);

        assertThat(connect(node)
                        .ask(reopening(WriteStage.RESUME, 2000, STAMP + 1, node))
                        .message())
                .contains("has 1000 bytes here");
    }

    @Test
    void aBlockThatExistsIsNotCreatedAgain() throws IOException {
        DataNode node = start("a");
        store(1000, node);

        assertThat(connect(node).ask(creation(ID, ChunkChecksum.DEFAULT, node)).message())
                .contains("already has");
        assertThat(read(node, STAMP, 1000)).isEqualTo(firstBytes(1000));
    }
}
