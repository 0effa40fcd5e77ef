package org.minihadoop.testkit.nodemanager;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.testkit.TestCluster;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.logs.LogPlaces;
import org.minihadoop.yarn.logs.NodeLogs;
import org.minihadoop.yarn.nodemanager.NodeManager;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.LocalResource;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.Verdict;

/** What a NodeManager does with the DFS, under the application that docs/containers.md shows. */
class DfsAndContainersTest {
    private static final FsPath LOGS = FsPath.parse("/tmp/logs");

    private TestCluster cluster;

    @BeforeEach
    void start() throws IOException {
        cluster = TestCluster.withNodes(1);
    }

    @AfterEach
    void stop() throws IOException {
        cluster.close();
    }

    @Test
    void aResourceIsFetchedWithItsSubmittersRights() throws IOException {
        FileSystem files = cluster.fileSystem();
        FsPath path = FsPath.parse("/shared/a b%");
        files.write(path, "text".getBytes(UTF_8));
        files.setOwner(path, "ada", null);
        files.setMode(path, new Mode(0600));
        URI address = URI.create("hdfs://" + files.locate(path).authority() + "/shared/a%20b%25");
        Map<String, LocalResource> resources =
                Map.of("file", LocalResource.file(address, 4, files.status(path).modifiedMillis()));
        LaunchContext launch =
                new LaunchContext(List.of("grep -q text file"), Map.of(), resources, Credentials.EMPTY, Map.of());

        assertThat(run("ada", launch).exitStatus()).isZero();
        assertThat(run("grace", launch).diagnostics()).contains("Cannot fetch", "Permission denied");
    }

    @Test
    void logsMoveIntoTheDfsWhereOnlyTheirSubmitterReadsThemAndOldOnesGo() throws IOException {
        FsPath old = LOGS.child("application_1_0001");
        cluster.fileSystem().mkdirs(old);
        cluster.fileSystem().setTimes(old, 1000, -1);

        ApplicationId application =
                run("ada", LaunchContext.of("echo hello")).id().application();

        NodeManager node = cluster.daemon("nodemanager-1", NodeManager.class);
        NodeLogs onNode = new NodeLogs(Identity.of("ada"));
        cluster.await("old logs to go", () -> !cluster.fileSystem().exists(old));
        cluster.await(
                "the node to let go",
                () -> onNode.ofApplication(Addresses.format(node.httpAddress()), application)
                        .isEmpty());
        FsPath bundle = LOGS.child(application.toString())
                .child(LogPlaces.bundleName(node.id().toString()));
        assertThat(cluster.fileSystems("ada").getDefault().readAllBytes(bundle))
                .asString(UTF_8)
                .contains("hello\n");
        assertThatThrownBy(() -> cluster.fileSystems("grace").getDefault().readAllBytes(bundle))
                .hasMessageContaining("Permission denied");
    }

    private ContainerStatus run(String user, LaunchContext launch) throws IOException {
        try (YarnClient yarn = new YarnClient(cluster.settings(), Identity.of(user))) {
            ApplicationId id = yarn.newApplication().id();
            yarn.submit(Submission.unmanaged(id, Description.of("one container", "EXAMPLE")));
            Token token = yarn.await(id, report -> report.masterToken().isPresent())
                    .masterToken()
                    .orElseThrow();
            try (MasterClient master = new MasterClient(cluster.settings(), token)) {
                master.register(MasterAddress.UNKNOWN);
                master.want(Demand.anywhere(0, new Resource(128, 1), 1));
                List<ContainerStatus> ended = new ArrayList<>();
                while (ended.isEmpty()) {
                    Allocation news = master.awaitNews(Duration.ofSeconds(1));
                    for (Container container : news.granted()) {
                        master.nodes().start(container, launch);
                    }
                    ended.addAll(news.ended());
                }
                master.finish(new Verdict(FinalStatus.SUCCEEDED, "", ""));
                return ended.get(0);
            }
        }
    }
}
