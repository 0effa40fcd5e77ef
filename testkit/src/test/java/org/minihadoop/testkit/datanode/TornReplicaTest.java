package org.minihadoop.testkit.datanode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.storage.StorageFile;
import org.minihadoop.dfs.datanode.format.Chunks;
import org.minihadoop.dfs.datanode.format.Contents;
import org.minihadoop.dfs.datanode.format.ReplicaAppender;
import org.minihadoop.dfs.datanode.format.ReplicaReader;
import org.minihadoop.dfs.datanode.format.TornTail;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;
import org.minihadoop.testkit.PowerCutStorage;

/** One replica's file goes through hundreds of power cuts while it is extended, synced and truncated at random. */
class TornReplicaTest {
    // Small chunks make small segments, so that many writes and cuts cross from one to the next.
    private static final ChunkChecksum CHECKSUM = new ChunkChecksum(ChecksumType.CRC32C, 8);
    private static final int CUTS = 300;
    private static final int MOST_BYTES = 40_000;

    private final PowerCutStorage storage = new PowerCutStorage();
    private final byte[] data = new byte[MOST_BYTES];
    private Random random;
    private Path path;
    private long promised;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whatSurvivesIsIntactAndNoShorterThanWhatWasSynced(long seed, @TempDir Path directory) throws IOException {
        random = new Random(seed);
        path = directory.resolve("replica");
        try (StorageFile file = storage.create(path)) {
            ReplicaAppender.ofNewFile(file, CHECKSUM).sync();
            storage.syncDirectory(directory);
        }
        Contents contents = Contents.empty(CHECKSUM);
        for (int cut = 0; cut < CUTS; cut++) {
            Contents kept = somePrefixOf(contents);
            storage.cutAfter(random.nextInt(30));
            writeWhileThereIsPower(kept);
            storage.restoreTorn(random);

            contents = TornTail.survivingContents(path).orElseThrow();
            assertThat(contents.length()).as("cut %d", cut).isGreaterThanOrEqualTo(promised);
            assertIntact(contents);
        }
    }

    private Contents somePrefixOf(Contents contents) throws IOException {
        long length = random.nextInt(3) == 0 ? random.nextLong(contents.length() + 1) : contents.length();
        promised = Math.min(promised, length);
        try (FileChannel channel = FileChannel.open(path)) {
            return new ReplicaReader(channel, contents).prefix(length);
        }
    }

    private void writeWhileThereIsPower(Contents kept) {
        try (StorageFile file = storage.open(path)) {
            ReplicaAppender appender = ReplicaAppender.resume(file, path, kept);
            promised = kept.length();
            while (true) {
                appender.append(newBytesFrom((int) appender.written().length()));
                appender.flush();
                if (random.nextInt(3) == 0) {
                    appender.sync();
                    promised = appender.written().length();
                }
            }
        } catch (IOException e) {
            assertThat(e).hasMessage("The power is cut");
        }
    }

    private Chunks newBytesFrom(int offset) {
        byte[] fresh = new byte[Math.min(MOST_BYTES - offset, 1 + random.nextInt(1 << random.nextInt(14)))];
        random.nextBytes(fresh);
        System.arraycopy(fresh, 0, data, offset, fresh.length);
        ByteBuffer sums = ByteBuffer.allocate(CHECKSUM.sumBytes(fresh.length));
        CHECKSUM.compute(ByteBuffer.wrap(fresh), sums);
        return new Chunks(offset, ByteBuffer.wrap(fresh), sums.flip(), CHECKSUM);
    }

    private void assertIntact(Contents contents) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            ReplicaReader reader = new ReplicaReader(channel, contents);
            reader.verify();
            ByteBuffer read = ByteBuffer.allocate((int) contents.length());
            while (read.hasRemaining()) {
                reader.readData(reader.spanFrom(read.position(), read.limit()), read);
            }
            assertThat(read.flip()).isEqualTo(ByteBuffer.wrap(data, 0, read.limit()));
        }
    }
}
