package org.minihadoop.testkit.namenode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.testkit.ClusterSpec;
import org.minihadoop.testkit.TestCluster;

/** What the tests of this package do with a cluster. */
final class Clusters {
    static final byte[] TEXT = "All that is acknowledged is kept.".getBytes(UTF_8);

    private Clusters() {}

    /** Its nodes are dead after 0.6 s, and it waits 0.3 s for them after a start. */
    static ClusterSpec impatient(int dataNodes) {
        return TestCluster.builder()
                .dataNodes(dataNodes)
                .set("dfs.heartbeat.interval", "50ms")
                .set("dfs.namenode.stale.datanode.interval", "500ms")
                .set("dfs.namenode.heartbeat.recheck-interval", "50ms")
                .set("minihadoop.namenode.startup.grace", "300ms");
    }

    static FsPath path(String text) {
        return FsPath.parse(text);
    }

    static DfsFileSystem dfs(TestCluster cluster) throws IOException {
        return (DfsFileSystem) cluster.fileSystem();
    }

    static DfsFileSystem dfs(TestCluster cluster, String user) throws IOException {
        return (DfsFileSystem) cluster.fileSystems(user).getDefault();
    }

    static void write(DfsFileSystem files, FsPath path, int replication) throws IOException {
        try (FileOutput out = files.create(path, CreateOptions.NEW.withReplication(replication))) {
            out.write(TEXT);
        }
    }

    static LocatedBlock firstBlock(TestCluster cluster, FsPath path) throws IOException {
        return dfs(cluster).locatedStatus(path).blocks().orElseThrow().blocks().get(0);
    }

    /** The running DataNodes that have the block on disk, outside their quarantine. */
    static List<String> holding(TestCluster cluster, Block block) throws IOException {
        List<String> holders = new ArrayList<>();
        for (String daemon : cluster.runningDaemons()) {
            if (daemon.startsWith("datanode")
                    && replicasIn(cluster.directoryOf(daemon), block).stream().anyMatch(file -> !isQuarantined(file))) {
                holders.add(daemon);
            }
        }
        return holders;
    }

    static boolean isQuarantined(Path replica) {
        return FileTrees.parentOf(replica).endsWith("quarantine");
    }

    /** Not {@code Files.walk}, which fails if a file goes while it looks. */
    static List<Path> replicasIn(Path directory, Block block) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path child : FileTrees.children(directory)) {
            if (Files.isDirectory(child)) {
                found.addAll(replicasIn(child, block));
            } else if (child.getFileName().toString().contains("blk_" + block.id())) {
                found.add(child);
            }
        }
        return found;
    }

    static void copyTree(Path source, Path target) throws IOException {
        Files.copy(source, target);
        if (Files.isDirectory(source)) {
            for (Path child : FileTrees.children(source)) {
                copyTree(child, target.resolve(child.getFileName()));
            }
        }
    }

    static void flipByte(Path file, int offset) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[offset] ^= 1;
        // A new file, as images share theirs through hard links.
        Files.delete(file);
        Files.write(file, bytes);
    }

    static void assertRefused(ErrorCode code, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        ClusterException.class,
                        refusal -> assertThat(refusal.code())
                                .as(refusal.getMessage())
                                .isEqualTo(code));
    }
}
