package org.minihadoop.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.acceptance.cluster.MiniHadoopCluster;

class KillEverythingTest {
    private static final Map<String, String> SMALL_BLOCKS = Map.of("dfs.blocksize", "1m");

    private final List<Integer> closedFiles = new CopyOnWriteArrayList<>();

    @Test
    void killingEveryProcessInMidWriteLosesNoClosedFile(@TempDir java.nio.file.Path directory) throws IOException {
        try (MiniHadoopCluster cluster = MiniHadoopCluster.start(directory, 3, SMALL_BLOCKS)) {
            FileSystem files = cluster.stockFileSystem();
            Thread writer = new Thread(() -> writeUntilItFails(files));
            writer.setDaemon(true);
            writer.start();
            await().atMost(Duration.ofMinutes(1)).until(() -> closedFiles.size() >= 30);

            Collection<ProcessHandle> daemons = cluster.daemons().values();
            daemons.forEach(ProcessHandle::destroyForcibly);
            writer.interrupt();
            await().until(() -> cluster.control("status")
                    .run()
                    .output()
                    .lines()
                    .noneMatch(line -> line.matches(".*\\brunning\\b.*")));
            cluster.control("start").succeed();

            try (FileSystem after = cluster.stockFileSystem()) {
                for (int number : closedFiles) {
                    try (InputStream in = after.open(pathOf(number))) {
                        assertThat(in.readAllBytes()).as("file %d", number).isEqualTo(contentsOf(number));
                    }
                }
            }
        }
    }

    private void writeUntilItFails(FileSystem files) {
        try (files) {
            for (int number = 0; !Thread.currentThread().isInterrupted(); number++) {
                try (OutputStream out = files.create(pathOf(number))) {
                    out.write(contentsOf(number));
                }
                closedFiles.add(number);
            }
        } catch (IOException e) {
            // The cluster has been killed.
        }
    }

    private static Path pathOf(int number) {
        return new Path("/ledger/" + number % 7 + "/" + number);
    }

    /** From nothing to three blocks. */
    private static byte[] contentsOf(int number) {
        SplittableRandom random = new SplittableRandom(number);
        byte[] contents = new byte[number % 10 == 0 ? 0 : random.nextInt(1 << random.nextInt(8, 23))];
        random.nextBytes(contents);
        return contents;
    }
}
