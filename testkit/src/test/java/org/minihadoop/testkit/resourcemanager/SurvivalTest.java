package org.minihadoop.testkit.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Identity;
import org.minihadoop.testkit.TestCluster;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;

/** An application with real processes finishes, whichever part of the cluster goes away under it. */
class SurvivalTest {
    @TempDir
    Path gate;

    private TestCluster cluster;
    private YarnClient yarn;
    private ApplicationId id;

    @BeforeEach
    void startAnApplication() throws IOException {
        cluster = TestCluster.builder().dataNodes(1).nodeManagers(2).start();
        yarn = new YarnClient(cluster.settings(), Identity.current());
        id = yarn.newApplication().id();
        String command = "\"$JAVA_HOME/bin/java\" -Xmx64m -XX:TieredStopAtLevel=1 " + GatedMaster.class.getName() + " '"
                + gate + "'";
        Map<String, String> environment = Map.of("CLASSPATH", System.getProperty("java.class.path"));
        LaunchContext launch = new LaunchContext(List.of(command), environment, Map.of(), Credentials.EMPTY, Map.of());
        yarn.submit(Submission.of(
                id, Description.of("gated", "YARN"), new Submission.Master(new Resource(512, 1), launch)));
        awaitStarts(GatedMaster.TASKS);
    }

    @AfterEach
    void stop() throws IOException {
        yarn.close();
        cluster.close();
    }

    @Test
    void aKilledMasterIsStartedAgain() throws IOException {
        long pid = Long.parseLong(yarn.report(id).master().trackingUrl().substring("pid:".length()));

        ProcessHandle.of(pid).orElseThrow().destroyForcibly();

        awaitStarts(2 * GatedMaster.TASKS);
        assertThat(finish().attempt()).isEqualTo(2);
        assertThat(yarn.attempts(id).get(0).diagnostics()).contains("status 137");
    }

    @Test
    void containersRunOnAndEndWhileTheResourceManagerIsAwayAndNoneRunsTwice() throws IOException {
        cluster.restart(TestCluster.RESOURCEMANAGER);
        cluster.await(
                "the containers to be found", () -> yarn.report(id).usage().containers() == GatedMaster.TASKS + 1);
        cluster.stop(TestCluster.RESOURCEMANAGER);
        Files.createFile(gate.resolve("open"));
        cluster.start(TestCluster.RESOURCEMANAGER);

        assertThat(finish().attempt()).isEqualTo(1);
        assertThat(starts()).isEqualTo(GatedMaster.TASKS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nodemanager-1", "nodemanager-2"})
    void theWorkOfAStoppedNodeIsDoneOnAnother(String node) throws IOException {
        cluster.stop(node);

        awaitStarts(GatedMaster.TASKS + 1);
        finish();
        assertThat(yarn.nodes(Set.of(NodeState.SHUTDOWN))).hasSize(1);
    }

    private ApplicationReport finish() throws IOException {
        Files.writeString(gate.resolve("open"), "");
        cluster.await("the application to end", () -> yarn.report(id).state().hasEnded());
        ApplicationReport report = yarn.report(id);
        assertThat(report.finalStatus()).as(report.diagnostics()).isEqualTo(FinalStatus.SUCCEEDED);
        return report;
    }

    private void awaitStarts(int count) throws IOException {
        cluster.await(
                count + " tasks to have started",
                () -> starts() >= count || yarn.report(id).state().hasEnded());
        assertThat(starts()).as(yarn.report(id).diagnostics()).isGreaterThanOrEqualTo(count);
    }

    private long starts() throws IOException {
        try (Stream<Path> files = Files.list(gate)) {
            return files.filter(file -> !file.endsWith("open")).count();
        }
    }
}
