package org.minihadoop.shell.yarn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.SiteFile;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.shell.Shell;
import org.minihadoop.testkit.TestCluster;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;

class YarnCommandsTest {
    private static final String QUEUE = "yarn.scheduler.capacity.root.";

    private static TestCluster cluster;
    private static YarnClient yarn;
    private static Shell shell;

    @BeforeAll
    static void start() throws IOException {
        cluster = TestCluster.builder().dataNodes(1).nodeManagers(2).start();
        yarn = new YarnClient(cluster.settings(), Identity.current());
        shell = Shell.withConf(cluster.configurationDirectory());
        writeSettings(
                "capacity-scheduler.xml",
                Map.of(
                        QUEUE + "queues",
                        "default,night",
                        QUEUE + "default.capacity",
                        "60",
                        QUEUE + "night.capacity",
                        "40"));
        succeed("rmadmin -refreshQueues");
    }

    @AfterAll
    static void stop() throws IOException {
        yarn.close();
        cluster.close();
    }

    @Test
    void anApplicationIsListedMovedAndKilledAndItsNameStaysOnOneLine() throws IOException {
        ApplicationId id = submit("two\nlines");
        assertThat(succeed("application -list -appTypes sleep"))
                .contains(id.toString(), "two\\nlines", "root.default", "ACCEPTED");

        succeed("app -appId " + id + " -updatePriority 7");
        succeed("application -movetoqueue " + id + " -queue night");
        assertThat(succeed("application -status " + id))
                .contains("\tQueue : root.night\n", "\tApplication Priority : 7\n");
        succeed("application -appId " + id + " -changeQueue default");

        assertThat(succeed("application -kill " + id)).isEqualTo("Killing application " + id + "\n");
        assertThat(succeed("application -kill " + id)).contains("has already finished");
        assertThat(succeed("application -list")).doesNotContain(id.toString());
        assertThat(succeed("application -list -appStates killed,failed")).contains(id.toString());
    }

    @Test
    void attemptsAndContainersAreShownAndAnAttemptCanBeFailed() throws IOException {
        ApplicationId id = submit("sleeper");
        AttemptId first = new AttemptId(id, 1);
        ContainerId master = ContainerId.of(first, 0, 1);
        assertThat(succeed("container -list " + id)).contains("Total number of containers :1", master.toString());
        assertThat(succeed("container -status " + master)).contains("\tState : RUNNING\n");

        succeed("applicationattempt -fail " + first);

        assertThat(succeed("applicationattempt -list " + id)).contains("attempts :2", master.toString());
        assertThat(succeed("applicationattempt -status " + first)).contains("\tState : FAILED\n", "was failed by");
        assertThat(shell.run("yarn container -status", master).errors()).contains("is not running");
        yarn.kill(id);
    }

    @Test
    void logsAreSavedInAFolderAndCollectedOnesNeedNoResourceManager(@TempDir Path folder) throws IOException {
        shell.succeed("yarn run --name saved --memory 128 -- sh -c", "echo said; echo moaned >&2");
        ApplicationId id = yarn.list(ApplicationFilter.ALL).stream()
                .filter(report -> report.description().name().equals("saved"))
                .findAny()
                .orElseThrow()
                .id();
        String logs = "yarn logs -applicationId " + id;

        for (int i = 0; i < 2; i++) {
            assertThat(shell.succeed(logs + " -appOwner " + Identity.operatingSystemUser() + " -out", folder))
                    .isEmpty();
        }

        Path saved = FileTrees.children(FileTrees.children(folder).get(0)).get(0);
        assertThat(saved).content().containsOnlyOnce("said\n").containsOnlyOnce("moaned\n");
        assertThat(shell.run(logs + " -out", saved).errors()).contains("Cannot write the logs in");
        assertThat(shell.run(logs + " -appOwner nobody").errors()).contains("not nobody");
        try (Socket unheard = new Socket()) {
            unheard.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Shell alone = new Shell(
                    shell.environment(), Map.of("yarn.resourcemanager.address", "127.0.0.1:" + unheard.getLocalPort()));
            cluster.await("the collected logs", () -> alone.run(logs).output().contains("said\n"));
        }
    }

    @Test
    void queuesAreListedAndDescribed() {
        assertThat(succeed("queue -list all").lines())
                .hasSize(3)
                .anyMatch(line -> line.matches("night +root.night +RUNNING +40.00% .*"));
        assertThat(succeed("queue -status night")).contains("Queue Path : root.night\n", "\tCapacity : 40.00%\n");
    }

    @Test
    void aDrainedNodeLeavesTheList() throws IOException {
        NodeId node = yarn.nodes(Set.of()).get(1).id();
        assertThat(succeed("node -list -showDetails")).contains("Total Nodes:2", "Configured Resources : <memory:4096");
        Path excluded = Files.writeString(cluster.directoryOf("excluded"), node.toString());
        writeSettings("yarn-site.xml", Map.of("yarn.resourcemanager.nodes.exclude-path", excluded.toString()));

        succeed("rmadmin -refreshNodes -g -1 -client");

        assertThat(succeed("node -list")).contains("Total Nodes:1").doesNotContain(node.toString());
        assertThat(succeed("node -list -all")).contains("Total Nodes:2");
        assertThat(succeed("node -status " + node)).contains("\tNode-State : DECOMMISSIONED\n");
        cluster.await(
                "the node to stop",
                () -> cluster.takeFatalError("nodemanager-1")
                        .or(() -> cluster.takeFatalError("nodemanager-2"))
                        .isPresent());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            application                                 | Give one of -list, -status
            application -status nonsense                | application_1700000000000_0001
            application -status application_1_1         | doesn't exist
            application -list -appStates asleep         | asleep is not ALL or one of
            application -updatePriority 3               | Give -appId too
            applicationattempt -list application_1_1    | There is no application
            node -status nowhere:1                      | There is no node
            queue -status nowhere                       | There is no queue
            rmadmin -refreshQueues -g                   | -g goes with -refreshNodes
            rmadmin -transitionToActive                 | -transitionToActive
            """)
    void aMistakeGetsAMessageAndNoStackTrace(String line, String message) {
        Shell.Result result = shell.run("yarn " + line);

        assertThat(result.exitCode()).isEqualTo(255);
        assertThat(result.output() + result.errors()).contains(message).doesNotContain("\tat ");
    }

    private static ApplicationId submit(String name) throws IOException {
        ApplicationId id = yarn.newApplication().id();
        yarn.submit(Submission.of(
                id,
                Description.of(name, "SLEEP"),
                new Submission.Master(new Resource(128, 1), LaunchContext.of("sleep 600"))));
        return id;
    }

    private static void writeSettings(String file, Map<String, String> values) throws IOException {
        Files.writeString(cluster.configurationDirectory().resolve(file), SiteFile.format(values));
    }

    private static String succeed(String line) {
        return shell.succeed("yarn " + line);
    }
}
