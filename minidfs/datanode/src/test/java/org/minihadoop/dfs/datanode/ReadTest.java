package org.minihadoop.dfs.datanode;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.transfer.BlockDigest;
import org.minihadoop.dfs.transfer.BlockTokens.Right;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferRequest.Access;
import org.minihadoop.dfs.transfer.TransferRequest.ReadBlock;
import org.minihadoop.dfs.transfer.TransferStatus;
import org.minihadoop.dfs.transfer.WriteStage;
import org.minihadoop.dfs.wire.VisibleLengthRequestProto;
import org.minihadoop.dfs.wire.VisibleLengthResponseProto;

class ReadTest extends Nodes {
    private static final Block BLOCK = new Block(FakeNameNode.POOL, ID, STAMP, 0);

    @Test
    void anyRangeReadsBackWhateverTheChunkSize() throws IOException {
        DataNode node = start("a");
        long seed = 11;
        Random random = new Random(seed);
        for (int chunkBytes : new int[] {7, 512, 16 * 1024}) {
            Wire wire = open(creation(ID + chunkBytes, new ChunkChecksum(ChecksumType.CRC32C, chunkBytes), node), node);
            wire.write(DATA, 0, DATA.length);
            wire.finish(DATA, DATA.length);

            for (int i = 0; i < 30; i++) {
                int from = random.nextInt(DATA.length);
                int to = Math.min(DATA.length, from + random.nextInt(1 << random.nextInt(22)));
                ReadBlock request =
                        new ReadBlock(access(ID + chunkBytes, STAMP, 0), from, to - from, random.nextBoolean());
                assertThat(wire.read(request)).as("seed %d", seed).isEqualTo(Arrays.copyOfRange(DATA, from, to));
            }
        }
    }

    @Test
    void aNewerReplicaIsServedAndAnOlderOneIsNot() throws IOException {
        DataNode node = start("a");
        store(1000, node);

        assertThat(read(node, STAMP - 1, 1000)).isEqualTo(firstBytes(1000));
        assertThatThrownBy(() -> read(node, STAMP + 1, 1000)).hasMessageContaining("only the older");
    }

    @Test
    void aReaderThatLeavesInMidBlockFreesItsTransfer() throws IOException {
        DataNode node = start("a");
        byte[] large = randomBytes(40 * SEGMENT_BYTES);
        Wire wire = open(creation(ID, ChunkChecksum.DEFAULT, node), node);
        wire.write(large, 0, large.length);
        wire.finish(large, large.length);
        wire.ask(reading(STAMP, 0, large.length)).requireSuccess();
        await().until(() -> nameNode.contactOf(node).usage.activeTransfers() == 1);

        wire.close();

        await().until(() -> nameNode.contactOf(node).usage.activeTransfers() == 0);
    }

    @Test
    void theVisibleLengthIsToldOnlyToAHolderOfThatBlocksToken() throws IOException {
        DataNode node = start("a");
        begin(777, node);

        assertThat(visibleLength(node, tokens.issue("ann", ID, Right.READ))).isEqualTo(777);
        assertThatThrownBy(() -> visibleLength(node, tokens.issue("ann", ID + 1, Right.READ)))
                .hasMessageContaining("does not give READ");
    }

    @Test
    void bothKindsOfDigestMatchAnIndependentSumOfAnyPrefix() throws IOException, NoSuchAlgorithmException {
        DataNode node = start("a");
        for (ChecksumType type : new ChecksumType[] {ChecksumType.CRC32, ChecksumType.CRC32C}) {
            long id = ID + type.ordinal();
            Wire wire = open(creation(id, new ChunkChecksum(type, 512), node), node);
            wire.write(DATA, 0, DATA.length);
            wire.finish(DATA, DATA.length);

            for (int length : new int[] {1, 512, SEGMENT_BYTES + 100, DATA.length}) {
                MessageDigest md5 = MessageDigest.getInstance("MD5");
                for (int from = 0; from < length; from += 512) {
                    md5.update(crc(type, from, Math.min(length, from + 512)));
                }
                assertThat(digest(wire, id, length, BlockDigest.Kind.MD5_OF_CRCS))
                        .isEqualTo(md5.digest());
                assertThat(digest(wire, id, length, BlockDigest.Kind.COMPOSITE_CRC))
                        .isEqualTo(crc(type, 0, length));
            }
        }
    }

    @Test
    void aFileThatWasCutShortIsReportedAsDamaged() throws IOException {
        DataNode node = start("a");
        store(51_200, node);
        Path file = replicaFiles("a").get(0);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 30_000));

        assertThatThrownBy(() -> read(node, STAMP, 51_200)).hasMessageContaining("cut short");
        nameNode.contactOf(node).awaitEvent(new ReplicaEvent.Corrupt(ID, STAMP));
    }

    @Test
    void aFileThatSomeoneDeletedIsReportedAsGone() throws IOException {
        DataNode node = start("a");
        store(1000, node);
        Files.delete(replicaFiles("a").get(0));

        assertThatThrownBy(() -> read(node, STAMP, 1000)).hasMessageContaining("No such file");
        nameNode.contactOf(node).awaitEvent(new ReplicaEvent.Removed(ID));
    }

    @Test
    void everyOperationNeedsATokenForItsBlockAndItsRight() throws IOException {
        DataNode node = start("a");
        store(1000, node);
        Access none = new Access(BLOCK, Token.EMPTY, "");
        Access otherBlock = new Access(BLOCK, tokens.issue("ann", ID + 1, Right.WRITE), "");
        Access readOnly = new Access(BLOCK, tokens.issue("ann", ID, Right.READ), "");
        TransferRequest.WriteBlock append = reopening(WriteStage.APPEND, 1000, STAMP + 1, node);

        for (TransferRequest request : new TransferRequest[] {
            new ReadBlock(none, 0, 1, true),
            new ReadBlock(otherBlock, 0, 1, true),
            new TransferRequest.ChecksumBlock(none, BlockDigest.Kind.COMPOSITE_CRC),
            new TransferRequest.TransferBlock(readOnly, locations(node)),
            new TransferRequest.WriteBlock(
                    readOnly, append.stage(), append.pipeline(), append.progress(), append.checksum()),
            reopening(WriteStage.COPY_FINISHED, 0, STAMP + 1, node)
        }) {
            assertThat(connect(node).ask(request).status()).as("%s", request).isEqualTo(TransferStatus.BAD_TOKEN);
        }
    }

    @Test
    void aBlockOfAnotherFileSystemIsNotServedUnderTheSameId() throws IOException {
        DataNode node = start("a");
        store(1000, node);
        Access foreign = new Access(new Block("other", ID, STAMP, 0), tokens.issue("ann", ID, Right.READ), "");

        assertThat(connect(node).ask(new ReadBlock(foreign, 0, 1, true)).message())
                .contains("does not belong");
    }

    @Test
    void whatIsNotARequestIsRefusedByName() throws IOException {
        DataNode node = start("a");

        assertThat(refusalOf(node, "GET / HTTP/1.1\r\n".getBytes(US_ASCII))).contains("transfer port");
        assertThat(refusalOf(node, new byte[] {0, 28, 87, 0})).contains("operation 87");
        assertThat(refusalOf(node, new byte[] {0, 28, 81, -1, -1, -1, 1})).contains("over the limit");
    }

    @Test
    void transfersBeyondTheLimitAreRefused() throws IOException {
        settings = settings.with("dfs.datanode.max.transfer.threads", "1");
        DataNode node = start("a");
        begin(1000, node);

        assertThatThrownBy(() -> read(node, STAMP, 1000)).hasMessageContaining("limit of 1 transfers");
    }

    private static byte[] crc(ChecksumType type, int from, int to) {
        Checksum crc = type == ChecksumType.CRC32 ? new CRC32() : new CRC32C();
        crc.update(DATA, from, to - from);
        return ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()).array();
    }

    private static long visibleLength(DataNode node, Token token) throws IOException {
        RpcEndpoint endpoint = RpcEndpoint.of("DataNode", node.ipcAddress(), DfsProtocols.CLIENT_DATANODE);
        try (RpcClient client = new RpcClient(endpoint, Login.withToken(token))) {
            VisibleLengthRequestProto request = VisibleLengthRequestProto.newBuilder()
                    .setBlock(BlockProtos.toProto(BLOCK))
                    .build();
            return client.call("getReplicaVisibleLength", request, VisibleLengthResponseProto.parser())
                    .getLength();
        }
    }

    private byte[] digest(Wire wire, long id, int length, BlockDigest.Kind kind) throws IOException {
        return wire.ask(new TransferRequest.ChecksumBlock(access(id, STAMP, length), kind))
                .digest()
                .orElseThrow()
                .value();
    }

    private String refusalOf(DataNode node, byte[] bytes) throws IOException {
        Wire wire = connect(node);
        wire.send(bytes);
        return wire.reply().message();
    }
}
