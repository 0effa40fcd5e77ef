package org.minihadoop.dfs.namenode.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.dfs.heartbeat.InventoryPage;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.minihadoop.dfs.namenode.NameNodeFormat;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.metadata.Metadata;
import org.minihadoop.dfs.namenode.nodes.Node;
import org.minihadoop.dfs.namenode.nodes.Placement;
import org.minihadoop.dfs.namenode.operations.BlockRequest;
import org.minihadoop.dfs.namenode.operations.Claim;
import org.minihadoop.dfs.namenode.operations.NewFile;
import org.minihadoop.dfs.namenode.state.ClusterState;
import org.minihadoop.dfs.namenode.state.StateConfig;
import org.minihadoop.dfs.namenode.state.Surroundings;
import org.minihadoop.dfs.namenode.writer.Writer;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.BlockTokens;

/** The calls behind RPC, where a test can choose a call's id and where it comes from. */
class NameSystemTest {
    private static final User OWNER = new User("owner", List.of(), true);
    private static final FsPath FILE = FsPath.parse("/file");
    private static final NewFile NEW_FILE =
            new NewFile(FILE, Mode.FILE_DEFAULT, 3, 1 << 20, Set.of(NewFile.Option.CREATE));

    private final Resources running = new Resources();
    private Settings settings;
    private Core core;
    private Reads reads;
    private Changes changes;
    private Writes writes;

    @BeforeEach
    void formatAndStart(@TempDir Path directory) throws IOException {
        settings = Settings.of(Map.of(Settings.DATA_DIRECTORY_KEY, directory.toString()));
        NameNodeFormat.format(settings, Storage.disk(), false);
        start();
    }

    @AfterEach
    void stop() throws IOException {
        running.close();
    }

    @Test
    void aRetriedCallTakesEffectOnceEvenAcrossARestart() throws IOException {
        long created = Futures.await(writes.create(call(1), NEW_FILE, "client")).id();
        assertThat(Futures.await(writes.create(call(1), NEW_FILE, "client")).id())
                .isEqualTo(created);
        assertThat(Futures.await(changes.delete(call(2), FILE, false))).isTrue();
        Futures.await(writes.create(call(3), NEW_FILE, "client"));

        stop();
        start();

        assertThat(Futures.await(changes.delete(call(2), FILE, false))).isTrue();
        assertThat(reads.status(call(4), FILE))
                .as("the file made after the delete")
                .isPresent();
    }

    @Test
    void aClientNameIsNoUseToAnotherUser() throws IOException {
        long id = Futures.await(writes.create(call(1), NEW_FILE, "client")).id();
        Requester other = new Requester(new User("other", List.of(), false), "10.0.0.9", Optional.empty(), CallId.NONE);

        CompletableFuture<Boolean> closing =
                writes.complete(new Claim(other.user(), FILE, id, other.leaseHolder("client")), Optional.empty());

        assertThatThrownBy(() -> Futures.await(closing)).hasMessageContaining("no longer holds");
    }

    @Test
    void theWritersMachineGetsTheFirstReplicaAndAReaderIsSentToItsMachineThenItsRack() throws IOException {
        register("10.0.0.1", "/a");
        register("10.0.0.2", "/b");
        register("10.0.0.3", "/b");
        Claim claim = new Claim(
                OWNER,
                FILE,
                Futures.await(writes.create(call(1), NEW_FILE, "client")).id(),
                call(1).leaseHolder("client"));
        BlockRequest nearThird =
                new BlockRequest(Optional.empty(), Set.of(), new Placement.Wish(List.of(), Optional.of("10.0.0.3")));

        assertThat(addresses(Futures.await(writes.addBlock(call(2), claim, nearThird))))
                .containsExactly("10.0.0.3", "10.0.0.1", "10.0.0.2");

        Requester reader = new Requester(OWNER, "10.0.0.2", Optional.of("/b"), CallId.NONE);
        LocatedBlocks located = Futures.await(reads.blockLocations(reader, FILE, BlockLocator.Range.ALL));
        assertThat(addresses(located.blocks().get(0))).containsExactly("10.0.0.2", "10.0.0.3", "10.0.0.1");
    }

    private void start() throws IOException {
        Metadata metadata = running.add(Metadata.open(settings, Storage.disk()));
        Surroundings surroundings = new Surroundings(Clock.system(), new Random(1), (node, command) -> {});
        ClusterState state = new ClusterState(StateConfig.from(settings), metadata.store(), surroundings);
        Writer writer = running.add(new Writer(state, metadata, Duration.ofSeconds(1)));
        writer.start(() -> {}, Throwable::printStackTrace);
        core = new Core(state, writer, metadata.store(), Runnable::run);
        BlockLocator locator =
                new BlockLocator("pool", state.blocks(), new BlockTokens(ClusterSecret.load(settings), Clock.system()));
        reads = new Reads(core, locator, settings);
        changes = new Changes(core);
        writes = new Writes(core, locator);
    }

    private void register(String ip, String rack) throws IOException {
        ReplicaLocation location = ReplicaLocation.on(new DataNodeId(ip, ip, ip, 1, 2, 3), rack);
        Futures.await(core.writer().tell(() -> {
            Node node = core.state().blocks().register(location, new NodeUsage(1 << 30, 0, 1 << 30, 0, 0));
            core.state().onInventory(node, new InventoryPage(Long.MIN_VALUE, Long.MAX_VALUE, List.of()));
        }));
    }

    private static Requester call(int number) {
        return new Requester(OWNER, "10.0.0.9", Optional.empty(), new CallId(1, 2, number));
    }

    private static List<String> addresses(LocatedBlock block) {
        return block.nodes().stream().map(DataNodeId::ipAddress).toList();
    }
}
