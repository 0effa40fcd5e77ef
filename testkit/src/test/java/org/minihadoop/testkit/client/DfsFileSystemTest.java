package org.minihadoop.testkit.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.testkit.client.Samples.MEBIBYTE;
import static org.minihadoop.testkit.client.Samples.SMALL_BLOCKS;
import static org.minihadoop.testkit.client.Samples.assertFails;
import static org.minihadoop.testkit.client.Samples.assertHolds;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.dfs.client.DfsAdmin;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.client.reading.FileChecksum;
import org.minihadoop.dfs.fs.BlockLocation;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.dfs.protocol.XAttr;
import org.minihadoop.testkit.TestCluster;

class DfsFileSystemTest extends AnyFileSystem {
    private static TestCluster cluster;

    private DfsFileSystem dfs;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = TestCluster.withDataNodes(3);
    }

    @AfterAll
    static void stopCluster() throws IOException {
        cluster.close();
    }

    @BeforeEach
    void useNewFolder() throws IOException {
        dfs = (DfsFileSystem) cluster.fileSystem();
        useFolder(dfs, FsPath.ROOT.child(UUID.randomUUID().toString()));
    }

    @Test
    void blocksHaveTheSizeAndReplicationAskedFor() throws IOException {
        Samples.write(dfs, file, 2 * MEBIBYTE + 1, SMALL_BLOCKS.withReplication(2));

        assertThat(dfs.blockLocations(file)).extracting(BlockLocation::offset).containsExactly(0L, 1L << 20, 2L << 20);
        assertThat(dfs.listLocated(folder).get(0).blocks())
                .hasSize(3)
                .allMatch(block -> !block.hosts().isEmpty());
        assertThat(dfs.status(file).replication()).isEqualTo(2);
        assertThat(dfs.setReplication(file, 3)).isTrue();
        cluster.await(
                "a third replica", () -> dfs.blockLocations(file).get(0).hosts().size() == 3);
    }

    @Test
    void aBlockSizeThatSplitsAChunkIsRefusedBeforeAnyFileIsMade() throws IOException {
        assertFails(ErrorCode.INVALID_ARGUMENT, () -> dfs.create(file, CreateOptions.NEW.withBlockSize(MEBIBYTE + 1)));

        assertThat(dfs.exists(file)).isFalse();
    }

    @Test
    void aListingOfSeveralPagesIsWhole() throws IOException {
        ExecutorService threads = Executors.newFixedThreadPool(16);
        List<FsPath> paths = IntStream.range(0, 1100)
                .mapToObj(i -> folder.child((i % 2 == 0 ? "é" : "e") + i))
                .toList();
        List<Future<?>> made = new ArrayList<>();
        for (FsPath path : paths) {
            made.add(threads.submit(() -> {
                dfs.mkdirs(path);
                return path;
            }));
        }
        for (Future<?> one : made) {
            Futures.await(one);
        }
        threads.shutdown();

        assertThat(dfs.list(folder).stream().map(FileStatus::path).sorted())
                .isEqualTo(paths.stream().sorted().toList());
    }

    @Test
    void aFileCutInMidBlockCanBeAppendedTo() throws IOException {
        byte[] content = Samples.write(dfs, file, MEBIBYTE + 5000, SMALL_BLOCKS);

        dfs.truncate(file, MEBIBYTE + 700);
        cluster.await("the cut", () -> dfs.isFileClosed(file));
        assertHolds(dfs, file, content, MEBIBYTE + 700);

        try (FileOutput out = dfs.append(file)) {
            out.write(content, MEBIBYTE + 700, 4300);
        }
        assertHolds(dfs, file, content);
    }

    @Test
    void shortBlocksFromConcatAndAppendReadAsOneFileWithTheCrcOfItsContent() throws IOException {
        byte[] content = Samples.bytes(3000);
        dfs.write(file, Arrays.copyOf(content, 700));
        dfs.write(folder.child("rest"), Arrays.copyOfRange(content, 700, 2000));
        CRC32C crc = new CRC32C();
        crc.update(content);

        dfs.concat(file, List.of(folder.child("rest")));
        try (FileOutput out = dfs.appendInNewBlock(file)) {
            out.write(content, 2000, 1000);
        }

        assertHolds(dfs, file, content);
        assertThat(dfs.blockLocations(file)).extracting(BlockLocation::length).containsExactly(700L, 1300L, 1000L);
        assertThat(dfs.checksum(file, FileChecksum.Kind.COMPOSITE_CRC))
                .isEqualTo(new FileChecksum("COMPOSITE-CRC32C", "%08x".formatted(crc.getValue())));
    }

    /** The values are those of Hadoop's own client on Hadoop's cluster. */
    @ParameterizedTest
    @CsvSource({
        "0, MD5-of-0MD5-of-0CRC32, 00000000000000000000000070bc8f4b72a86921468bf8e8441dce51",
        "1000, MD5-of-0MD5-of-512CRC32C, 0000020000000000000000009230422f3fbcb0af67783746e80317cc",
        "2097153, MD5-of-2048MD5-of-512CRC32C, 00000200000000000000080051a11f1f91690b16a106a5313e965752"
    })
    void theMd5ChecksumIsHadoops(int length, String algorithm, String hex) throws IOException {
        Samples.write(dfs, file, length, SMALL_BLOCKS);

        assertThat(dfs.checksum(file, FileChecksum.Kind.MD5MD5CRC)).isEqualTo(new FileChecksum(algorithm, hex));
    }

    @Test
    void aFileMovedWhileOpenStaysWritableAndIsFoundByItsId() throws IOException {
        byte[] content = Samples.bytes(MEBIBYTE + 1);
        long id;
        try (FileOutput out = dfs.create(file, SMALL_BLOCKS)) {
            id = dfs.status(file).id();
            dfs.mkdirs(folder.child("inside"));
            assertThat(dfs.move(file, folder.child("inside"))).isTrue();
            out.write(content);
        }
        dfs.msync();

        assertThat(dfs.move(file, folder.child("inside"))).isFalse();
        try (FileInput in = dfs.openById(id)) {
            assertThat(ByteBuffer.wrap(in.readAllBytes())).isEqualTo(ByteBuffer.wrap(content));
        }
    }

    @Test
    void recoveringALeaseKeepsWhatWasFlushedAndStopsTheWriter() throws IOException {
        byte[] content = Samples.bytes(5000);
        FileOutput ousted = dfs.create(file);
        ousted.write(content, 0, 1000);
        ousted.hflush();
        ousted.write(content, 1000, 4000);
        ousted.hflush();
        DfsFileSystem other = (DfsFileSystem)
                cluster.fileSystems(Identity.operatingSystemUser()).getDefault();
        assertFails(ErrorCode.ALREADY_BEING_CREATED, () -> other.append(file));

        other.recoverLease(file);
        cluster.await("the file to close", () -> other.isFileClosed(file));

        ousted.write(1);
        assertThatThrownBy(ousted::hflush).isInstanceOf(ClusterException.class);
        assertThatThrownBy(ousted::close).isInstanceOf(ClusterException.class);
        assertHolds(other, file, content);
    }

    @Test
    void anOustedStreamStaysShutOutWhenItsOwnClientOpensTheFileAgain() throws IOException {
        byte[] content = Samples.bytes(5000);
        FileOutput ousted = dfs.create(file);
        ousted.write(content, 0, 1000);
        ousted.hflush();
        dfs.recoverLease(file);

        try (FileOutput successor = dfs.append(file)) {
            successor.write(content, 1000, 4000);
            ousted.write(new byte[6000]);
            assertThatThrownBy(ousted::close).isInstanceOf(ClusterException.class);
        }

        assertHolds(dfs, file, content);
    }

    @Test
    void extendedAttributesAreSetReadAndRemoved() throws IOException {
        XAttr origin = new XAttr(XAttr.Name.parse("user.origin"), new byte[] {1, 2});

        dfs.attributes().set(folder, new XAttr(origin.name(), new byte[0]));
        dfs.attributes().set(folder, origin);
        assertThat(dfs.attributes().get(folder, origin.name())).isEqualTo(origin);
        assertThat(dfs.attributes().getAll(folder)).containsExactly(origin);

        dfs.attributes().remove(folder, origin.name());
        assertThatThrownBy(() -> dfs.attributes().get(folder, origin.name())).isInstanceOf(ClusterException.class);
    }

    @Test
    void quotasStopANewNameAndANewBlock() throws IOException {
        dfs.setQuota(folder, new Quota(2, MEBIBYTE));

        assertFails(ErrorCode.SPACE_QUOTA_EXCEEDED, () -> dfs.write(file, new byte[1]));
        assertFails(ErrorCode.NAME_QUOTA_EXCEEDED, () -> dfs.mkdirs(folder.child("more")));
        assertThat(dfs.contentSummary(folder).quota()).isEqualTo(new Quota(2, MEBIBYTE));
    }

    @Test
    void anotherUserHasOnlyTheAccessThatTheModeGives() throws IOException {
        dfs.write(file, new byte[1]);
        DfsFileSystem guest = (DfsFileSystem) cluster.fileSystems("guest").getDefault();

        guest.checkAccess(file, Mode.READ);
        assertFails(ErrorCode.ACCESS_DENIED, () -> guest.checkAccess(file, Mode.WRITE));
        dfs.setOwner(file, "guest", null);
        guest.checkAccess(file, Mode.READ | Mode.WRITE);
    }

    @Test
    void anAdministratorSeesTheNodesAndCanSaveTheNamespace() throws IOException {
        DfsAdmin admin = dfs.admin();

        assertThat(admin.dataNodes(DataNodeFilter.LIVE)).hasSize(3);
        assertThat(admin.stats().space().remaining()).isPositive();
        assertThat(dfs.serverDefaults().blockSize()).isEqualTo(128L * MEBIBYTE);
        admin.refreshNodes();
        assertThat(admin.rollEdits()).isPositive();
        assertThat(admin.safeMode(SafeModeAction.ENTER)).isTrue();
        admin.saveNamespace();
        assertThat(admin.safeMode(SafeModeAction.LEAVE)).isFalse();
    }
}
