package org.minihadoop.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.minihadoop.dfs.protocol.FsPath;

class TestClusterTest {
    private static final FsPath FILE = FsPath.parse("/file");

    @Test
    void everyDaemonComesBackOnItsOwnPortsWithItsData() throws IOException {
        try (TestCluster cluster = TestCluster.withNodes(2)) {
            cluster.fileSystem().write(FILE, new byte[] {1, 2, 3});

            for (String daemon : cluster.runningDaemons()) {
                cluster.restart(daemon);
            }

            assertThat(cluster.fileSystem().readAllBytes(FILE)).containsExactly(1, 2, 3);
        }
    }

    @Test
    void closingLeavesNoFileAndNoThread() throws IOException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Path configuration;
        try (TestCluster cluster = TestCluster.withNodes(1)) {
            cluster.fileSystem().write(FILE, new byte[1]);
            configuration = cluster.configurationDirectory();
        }

        assertThat(configuration.getParent()).doesNotExist();
        await().untilAsserted(() -> assertThat(namesOfThreadsBesides(before)).isEmpty());
    }

    /** But for those that the JDK and Awaitility keep for the whole JVM. */
    private static List<String> namesOfThreadsBesides(Set<Thread> known) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !known.contains(thread))
                .map(Thread::getName)
                .filter(name -> !name.matches(
                        "awaitility.*|process reaper.*|CompletableFutureDelayScheduler|ForkJoinPool.*|Cleaner-.*"))
                .toList();
    }
}
