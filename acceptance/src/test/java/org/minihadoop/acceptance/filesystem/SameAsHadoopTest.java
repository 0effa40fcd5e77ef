package org.minihadoop.acceptance.filesystem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.Cluster;

/** The stock client gets the same answers from our cluster as from Hadoop's. */
class SameAsHadoopTest {
    private static final int STEPS = 300;
    private static final String OWNER = System.getProperty("user.name");

    /** Two users' clients of one cluster, both working in a new folder that is open to all. */
    private record Clients(DistributedFileSystem owner, DistributedFileSystem guest) implements AutoCloseable {
        static Clients of(Cluster cluster, String folderName, Map<String, String> settings)
                throws IOException, InterruptedException {
            Configuration configuration = cluster.stockConfiguration();
            settings.forEach(configuration::set);
            // Hadoop often makes a writer try again, by default only after 400 ms.
            configuration.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 5);
            configuration.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
            // An append may reach Hadoop's NameNode before every replica has been reported to it.
            configuration.set("dfs.client.block.write.replace-datanode-on-failure.policy", "NEVER");
            Path folder = new Path("/same-as-hadoop", folderName);
            Clients clients = new Clients(
                    connect(configuration, OWNER, folder), connect(configuration, RandomSteps.GUEST, folder));
            clients.owner.mkdirs(folder);
            clients.owner.setPermission(folder, new FsPermission((short) 0777));
            return clients;
        }

        private static DistributedFileSystem connect(Configuration configuration, String user, Path folder)
                throws IOException, InterruptedException {
            FileSystem files = FileSystem.newInstance(FileSystem.getDefaultUri(configuration), configuration, user);
            files.setWorkingDirectory(folder);
            return (DistributedFileSystem) files;
        }

        String outcomeOf(Step step, boolean asGuest) {
            return step.outcomeOn(asGuest ? guest : owner);
        }

        @Override
        public void close() throws IOException {
            try (owner) {
                guest.close();
            }
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3, 4, 5, 7, 9, 11})
    void randomCallsHaveTheSameResultsAndExceptions(long seed) throws Exception {
        Random random = new Random(seed);
        RandomSteps steps = new RandomSteps(random);
        List<String> differences = new ArrayList<>();
        try (Clients ours = Clients.of(SharedClusters.ours(), "seed-" + seed, Map.of());
                Clients hadoop = Clients.of(SharedClusters.apache(), "seed-" + seed, Map.of())) {
            for (int number = 0; number <= STEPS; number++) {
                Step step = number < STEPS ? steps.next() : RandomSteps.wholeTree();
                boolean asGuest = number < STEPS && random.nextInt(3) == 0;
                String expected = hadoop.outcomeOf(step, asGuest);
                String actual = ours.outcomeOf(step, asGuest);
                if (!actual.equals(expected)) {
                    String tree = hadoop.outcomeOf(RandomSteps.wholeTree(), false);
                    if (!KnownDifference.explains(step, expected, actual)) {
                        differences.add("%nStep %d, as %s: %s%nHadoop: %s%nOurs:   %s%nHadoop's tree afterwards: %s"
                                .formatted(
                                        number,
                                        asGuest ? "guest" : "owner",
                                        step.description(),
                                        expected,
                                        actual,
                                        tree));
                    }
                    if (!tree.equals(ours.outcomeOf(RandomSteps.wholeTree(), false))) {
                        // From here on, every difference could follow from this one.
                        break;
                    }
                }
            }
            assertThat(differences).as("differences with seed %d", seed).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "MD5MD5CRC, CRC32C, 512",
        "MD5MD5CRC, CRC32, 1024",
        "COMPOSITE_CRC, CRC32C, 512",
        "COMPOSITE_CRC, CRC32, 1024"
    })
    void checksumsOfFilesAndOfTheirBeginningsAreTheSame(String kind, String type, String chunkBytes) throws Exception {
        Map<String, String> settings = Map.of(
                "dfs.checksum.combine.mode",
                kind,
                "dfs.checksum.type",
                type,
                "dfs.bytes-per-checksum",
                chunkBytes,
                "dfs.blocksize",
                "1m");
        try (Clients ours = Clients.of(SharedClusters.ours(), kind + type, settings);
                Clients hadoop = Clients.of(SharedClusters.apache(), kind + type, settings)) {
            assertThat(checksums(ours.owner)).isEqualTo(checksums(hadoop.owner));
        }
    }

    private static List<String> checksums(FileSystem files) throws IOException {
        byte[] content = new byte[2_500_000];
        new Random(1).nextBytes(content);
        Path file = new Path("file");
        try (FSDataOutputStream out = files.create(file)) {
            out.write(content, 0, 700);
        }
        try (FSDataOutputStream out = files.append(file)) {
            out.write(content, 700, content.length - 700);
        }
        List<String> checksums = new ArrayList<>();
        for (long length : List.of(0, 1, 512, 701, 1 << 20, (1 << 20) + 1, content.length)) {
            checksums.add(length + ": " + files.getFileChecksum(file, length));
        }
        return checksums;
    }
}
