package org.minihadoop.dfs.datanode;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.heartbeat.HeartbeatService;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.BlockTokens;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferRequest.Access;
import org.minihadoop.dfs.transfer.TransferRequest.Progress;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;

/** What the tests of this package stand on: real DataNodes under a {@link FakeNameNode}, and one block of data. */
abstract class Nodes {
    static final long ID = 1_073_741_825;
    static final long STAMP = 1001;
    static final int SEGMENT_BYTES = 1008 * 512;
    static final byte[] DATA = randomBytes(3 * SEGMENT_BYTES + 777);

    final FakeNameNode nameNode = new FakeNameNode();
    final List<Throwable> fatalErrors = new CopyOnWriteArrayList<>();
    final Resources resources = new Resources();

    @TempDir
    Path directory;

    Settings settings;
    BlockTokens tokens;
    Storage storage = Storage.disk();

    @BeforeEach
    void startNameNode() throws IOException {
        settings = Settings.of(Map.of(
                "hadoop.tmp.dir", directory.toString(),
                "dfs.datanode.address", "127.0.0.1:0",
                "dfs.datanode.ipc.address", "127.0.0.1:0",
                "dfs.datanode.http.address", "127.0.0.1:0",
                "dfs.heartbeat.interval", "20ms"));
        ClusterSecret.createIfAbsent(settings, storage);
        ClusterSecret secret = ClusterSecret.load(settings);
        tokens = new BlockTokens(secret, Clock.system());
        InetSocketAddress address = resources
                .add(new Network("namenode", 1))
                .serve(
                        ListenAddress.from(settings, "dfs.namenode.rpc-address", "127.0.0.1:0"),
                        CallerCheck.tokensOnly(secret, Clock.system()),
                        List.of(HeartbeatService.of(nameNode)));
        settings = settings.with("dfs.namenode.rpc-address", "127.0.0.1:" + address.getPort());
    }

    @AfterEach
    void stopAll() throws IOException {
        resources.close();
    }

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        new Random(count).nextBytes(bytes);
        return bytes;
    }

    static byte[] firstBytes(int count) {
        return Arrays.copyOf(DATA, count);
    }

    static ReplicaEvent stored(long stamp, long length) {
        return new ReplicaEvent.Stored(new ReplicaReport(ID, stamp, length, ReplicaReport.State.FINALIZED));
    }

    static List<ReplicaLocation> locations(DataNode... nodes) {
        return Stream.of(nodes).map(node -> ReplicaLocation.on(node.id(), "")).toList();
    }

    /** Starts a node on the data directories of these names. */
    DataNode start(String... volumes) throws IOException {
        List<String> paths = Stream.of(volumes)
                .map(name -> directory.resolve(name).toString())
                .toList();
        DataNode node = resources.add(DataNode.start(
                settings.with("dfs.datanode.data.dir", String.join(",", paths)),
                new DaemonContext(storage, Clock.system(), fatalErrors::add)));
        Futures.await(node.ready());
        return node;
    }

    Wire connect(DataNode node) throws IOException {
        return resources.add(new Wire(node));
    }

    Access access(long id, long stamp, long length) {
        return new Access(
                new Block(FakeNameNode.POOL, id, stamp, length),
                tokens.issue("ann", id, BlockTokens.Right.WRITE),
                "client");
    }

    WriteBlock creation(long id, ChunkChecksum checksum, DataNode... pipeline) {
        return new WriteBlock(
                access(id, STAMP, DATA.length),
                WriteStage.CREATE,
                TransferRequest.Pipeline.of(locations(pipeline)),
                Progress.NEW_BLOCK,
                checksum);
    }

    WriteBlock reopening(WriteStage stage, long acknowledged, long newStamp, DataNode... pipeline) {
        return new WriteBlock(
                access(ID, STAMP, DATA.length),
                stage,
                TransferRequest.Pipeline.of(locations(pipeline)),
                new Progress(acknowledged, acknowledged, newStamp),
                ChunkChecksum.DEFAULT);
    }

    Wire open(WriteBlock request, DataNode first) throws IOException {
        Wire wire = connect(first);
        wire.ask(request).requireSuccess();
        return wire;
    }

    /** Starts the block and leaves it open, with so many bytes acknowledged. */
    Wire begin(int length, DataNode... pipeline) throws IOException {
        Wire wire = open(creation(ID, ChunkChecksum.DEFAULT, pipeline), pipeline[0]);
        wire.write(DATA, 0, length);
        return wire;
    }

    void store(int length, DataNode... pipeline) throws IOException {
        begin(length, pipeline).finish(DATA, length);
    }

    TransferRequest.ReadBlock reading(long stamp, long offset, long length) {
        return new TransferRequest.ReadBlock(access(ID, stamp, 0), offset, length, true);
    }

    byte[] read(DataNode node, long stamp, int length) throws IOException {
        return connect(node).read(reading(stamp, 0, length));
    }

    List<Path> replicaFiles(String volume) throws IOException {
        try (Stream<Path> files = Files.walk(directory.resolve(volume).resolve("blocks"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    void flipByte(String volume, int position) throws IOException {
        Path file = replicaFiles(volume).get(0);
        byte[] bytes = Files.readAllBytes(file);
        bytes[position] ^= 1;
        Files.write(file, bytes);
    }
}
