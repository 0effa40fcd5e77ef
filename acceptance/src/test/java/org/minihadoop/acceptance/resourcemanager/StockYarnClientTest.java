package org.minihadoop.acceptance.resourcemanager;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationSubmissionContext;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.ClientRMProxy;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.AMRMClient.ContainerRequest;
import org.apache.hadoop.yarn.client.api.NMClient;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.client.cli.ApplicationCLI;
import org.apache.hadoop.yarn.client.cli.NodeCLI;
import org.apache.hadoop.yarn.client.cli.QueueCLI;
import org.apache.hadoop.yarn.client.cli.RMAdminCLI;
import org.apache.hadoop.yarn.client.cli.YarnCLI;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.InvalidResourceRequestException;
import org.apache.hadoop.yarn.exceptions.YARNFeatureNotEnabledException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.minihadoop.acceptance.SharedClusters;
import org.minihadoop.acceptance.cluster.Cluster;
import org.minihadoop.acceptance.cluster.Tools;

/** Hadoop's own YARN commands and client libraries, against our ResourceManager. */
class StockYarnClientTest {
    private static final String TYPE = "STOCK-CLIENT";
    private static final Resource SMALL = Resource.newInstance(128, 1);

    private static Cluster cluster;
    private static YarnConfiguration configuration;
    private static YarnClient yarn;

    @BeforeAll
    static void connect() throws Exception {
        cluster = SharedClusters.ours();
        configuration = new YarnConfiguration(cluster.stockConfiguration());
        yarn = YarnClient.createYarnClient();
        yarn.init(configuration);
        yarn.start();
    }

    @AfterAll
    static void disconnect() {
        yarn.stop();
    }

    @Test
    void theStockCommandsListApplicationsAndNodesExactlyAsOursDo() throws Exception {
        ApplicationId id = yarn.submitApplication(submission("sleep 600"));
        try {
            String[] applications = {"yarn", "application", "-list", "-appTypes", TYPE};
            assertThat(stock(applications)).contains(id.toString(), "ACCEPTED").isEqualTo(ours(applications));
            // An earlier test's master may exit between the two commands.
            await().pollInSameThread()
                    .atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(stock("yarn", "node", "-list"))
                            .contains("Total Nodes:3")
                            .isEqualTo(ours("yarn", "node", "-list")));
        } finally {
            yarn.killApplication(id);
        }
    }

    @Test
    void everyLineOfOurReportsIsAlsoInTheStockOnes() throws Exception {
        ApplicationId id = yarn.submitApplication(submission("sleep 600"));
        String attempt =
                yarn.getApplicationAttempts(id).get(0).getApplicationAttemptId().toString();
        String container =
                yarn.getApplicationAttempts(id).get(0).getAMContainerId().toString();
        try {
            assertStockHasOurLines(new ApplicationCLI(), "applicationattempt", "-list", id.toString());
            assertStockHasOurLines(new ApplicationCLI(), "applicationattempt", "-status", attempt);
            assertStockHasOurLines(new ApplicationCLI(), "container", "-list", attempt);
            assertStockHasOurLines(new ApplicationCLI(), "container", "-status", container);
        } finally {
            yarn.killApplication(id);
        }
        assertStockHasOurLines(new ApplicationCLI(), "application", "-status", id.toString());
        assertThat(inProcess(new QueueCLI(), "-status", "default"))
                .contains("Queue Path : root.default", "Capacity : 100.00%");
        assertThat(inProcess(new QueueCLI(), "-list", "all")).contains("root.default");
        assertThat(inProcess(new NodeCLI(), "-list", "-showDetails")).contains("Configured Resources : <memory:");
    }

    @Test
    void aStockMasterRunsAContainerAndHearsHowItEnded() throws Exception {
        ApplicationSubmissionContext submission = submission("");
        submission.setUnmanagedAM(true);
        ApplicationId id = yarn.submitApplication(submission);
        Token<?> token = yarn.getAMRMToken(id);
        token.setService(ClientRMProxy.getAMRMTokenService(configuration));
        UserGroupInformation master = UserGroupInformation.createRemoteUser("master");
        master.addToken(token);

        ContainerStatus status =
                master.doAs((PrivilegedExceptionAction<ContainerStatus>) StockYarnClientTest::runOneContainer);

        assertThat(status.getExitStatus()).isEqualTo(7);
        assertThat(yarn.getApplicationReport(id).getYarnApplicationState()).isEqualTo(YarnApplicationState.FINISHED);
    }

    @Test
    void theCallsThatStockApplicationsStartWithAreAnsweredOrRefusedAsTheyExpect() throws Exception {
        assertThat(yarn.getYarnClusterMetrics().getNumNodeManagers()).isEqualTo(3);
        assertThat(yarn.getQueueAclsInfo()).isNotEmpty();
        assertThat(yarn.getResourceTypeInfo())
                .extracting(type -> type.getName())
                .containsExactly("memory-mb", "vcores");
        assertThatThrownBy(yarn::getResourceProfiles).isInstanceOf(YARNFeatureNotEnabledException.class);
        assertThatThrownBy(() -> yarn.getApplicationReport(ApplicationId.newInstance(1, 1)))
                .isInstanceOf(ApplicationNotFoundException.class);

        ApplicationSubmissionContext huge = submission("true");
        huge.setResource(Resource.newInstance(1_000_000, 1));
        assertThatThrownBy(() -> yarn.submitApplication(huge)).isInstanceOf(InvalidResourceRequestException.class);
    }

    @Test
    void theStockAdministrationCommandRefreshesQueuesAndNodes() throws Exception {
        assertThat(new RMAdminCLI(configuration).run(new String[] {"-refreshQueues"}))
                .isZero();
        assertThat(new RMAdminCLI(configuration).run(new String[] {"-refreshNodes"}))
                .isZero();
    }

    private static ContainerStatus runOneContainer() throws Exception {
        try (AMRMClient<ContainerRequest> scheduler = AMRMClient.createAMRMClient();
                NMClient nodes = NMClient.createNMClient()) {
            scheduler.init(configuration);
            scheduler.start();
            nodes.init(configuration);
            nodes.start();
            scheduler.registerApplicationMaster("", -1, "");
            scheduler.addContainerRequest(new ContainerRequest(SMALL, null, null, Priority.newInstance(3), 42L));
            Container container = scheduler.allocate(0).getAllocatedContainers().get(0);
            assertThat(container.getAllocationRequestId()).isEqualTo(42);
            nodes.startContainer(container, launch("exit 7"));
            List<ContainerStatus> ended = new ArrayList<>();
            await().pollInSameThread()
                    .until(() -> ended.addAll(scheduler.allocate(0).getCompletedContainersStatuses()));
            scheduler.unregisterApplicationMaster(FinalApplicationStatus.SUCCEEDED, "", "");
            return ended.get(0);
        }
    }

    private static ApplicationSubmissionContext submission(String command) throws Exception {
        ApplicationSubmissionContext submission = yarn.createApplication().getApplicationSubmissionContext();
        submission.setApplicationType(TYPE);
        submission.setResource(SMALL);
        submission.setAMContainerSpec(launch(command));
        return submission;
    }

    private static ContainerLaunchContext launch(String command) {
        return ContainerLaunchContext.newInstance(Map.of(), Map.of(), List.of(command), Map.of(), null, Map.of());
    }

    private static void assertStockHasOurLines(YarnCLI stock, String command, String option, String id)
            throws Exception {
        assertThat(inProcess(stock, command, option, id).lines())
                .containsSubsequence(ours("yarn", command, option, id).lines().toList());
    }

    private static String inProcess(YarnCLI command, String... arguments) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        command.setConf(configuration);
        command.setSysOutPrintStream(new PrintStream(output, true, UTF_8));
        assertThat(command.run(arguments)).isZero();
        command.stop();
        return output.toString(UTF_8);
    }

    private static String ours(String... words) throws Exception {
        return cluster.run(words).output();
    }

    private static String stock(String... words) throws Exception {
        return cluster.command(Tools.STOCK, words).succeed().output();
    }
}
