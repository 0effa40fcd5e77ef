package org.minihadoop.yarn.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.GIGABYTE;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.LONG;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.awaitGrants;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.SiteFile;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.NodeReport;
import org.minihadoop.yarn.protocol.NodeState;
import org.minihadoop.yarn.protocol.QueueReport;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.resourcemanager.applications.ApplicationsConfig;

class AdministrationTest {
    private static final String OWNER = Identity.operatingSystemUser();

    @TempDir
    Path directory;

    private TestResourceManager manager;

    @AfterEach
    void stop() throws Exception {
        manager.close();
    }

    @Test
    void aWaitingClientHearsEachReasonAndThenThatItsMasterRuns() throws IOException {
        manager = new TestResourceManager(directory);
        PuppetNode node = manager.node("one");
        node.report(Optional.of("/data has 3 MB free."));
        ApplicationId id = manager.submit();
        ApplicationReport waiting = manager.yarn.report(id);
        assertThat(waiting.diagnostics()).contains("one:1", "/data has 3 MB free.");
        assertThat(manager.yarn.awaitChange(waiting, Duration.ofMillis(1)).milestone())
                .isEqualTo(waiting.milestone());

        node.report(Optional.empty());
        manager.runMaster(node);

        assertThat(manager.yarn.awaitChange(waiting, LONG).milestone())
                .isEqualTo(new ApplicationReport.Milestone(ApplicationState.RUNNING, 1, ""));
    }

    @Test
    void aSilentNodeIsLostWithItsContainersAndIsTakenInAgain() throws IOException {
        manager = new TestResourceManager(directory, "yarn.nm.liveness-monitor.expiry-interval-ms=1000");
        try (MasterClient master =
                manager.unmanagedMaster(manager.yarn.newApplication().id())) {
            master.want(Demand.anywhere(1, GIGABYTE, 1));
            PuppetNode node = manager.node("one");
            Container container = awaitGrants(master, 1).get(0);
            node.start(container.grant());

            Allocation news = master.awaitNews(LONG);
            assertThat(news.ended()).extracting(ContainerStatus::exitStatus).containsExactly(ExitStatus.ABORTED);
            assertThat(news.changedNodes()).extracting(NodeReport::state).containsExactly(NodeState.LOST);
            assertThatThrownBy(() -> node.report(Optional.empty())).hasMessageContaining("must register again");

            node.register();
            assertThat(node.await(NodeOrder.StopContainer.class).id()).isEqualTo(container.id());
            assertThat(master.awaitNews(LONG).changedNodes())
                    .extracting(NodeReport::state)
                    .containsExactly(NodeState.RUNNING);
        }
    }

    @Test
    void aDrainedNodeGetsNothingNewAndStopsWhenItsApplicationsEnd() throws IOException {
        Path excluded = Files.createFile(directory.resolve("excluded"));
        manager = new TestResourceManager(directory, "yarn.resourcemanager.nodes.exclude-path=" + excluded);
        PuppetNode node = manager.node("one");
        ApplicationId id = manager.submit();
        MasterClient master = manager.runMaster(node);
        Files.writeString(excluded, "\uFEFFone:1\r\n# two");
        manager.node("two");

        manager.admin(OWNER).drainNodes(OptionalInt.empty());

        master.want(Demand.anywhere(1, GIGABYTE, 4));
        assertThat(awaitGrants(master, 4))
                .allMatch(container -> container.node().host().equals("two"));
        assertThat(manager.yarn.nodes(Set.of(NodeState.DECOMMISSIONING))).hasSize(1);
        manager.yarn.kill(id);
        node.await(NodeOrder.ShutDown.class);
        assertThatThrownBy(node::register).hasMessageContaining("exclude-path");
    }

    @Test
    void nodesAreOnTheRacksThatTheTableAndTheScriptGive() throws IOException {
        Path table = Files.writeString(directory.resolve("table"), "\uFEFFone /left\r\n");
        Path script = Files.writeString(directory.resolve("script"), "#!/bin/sh\necho /of-$1\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        manager = new TestResourceManager(
                directory, "net.topology.table.file.name=" + table, "net.topology.script.file.name=" + script);

        manager.node("one");
        manager.node("two");

        assertThat(manager.yarn.nodes(Set.of())).extracting(NodeReport::rack).containsExactly("/left", "/of-two");
    }

    @Test
    void refreshedQueuesAdmitByUserAndGroupAndAMistakeChangesNothing() throws IOException {
        manager = new TestResourceManager(directory, "hadoop.user.group.static.mapping.overrides=bob=staff");
        writeQueues(
                "root.queues=team", "root.acl_submit_applications= ", "root.team.acl_submit_applications=ann staff");
        assertThatThrownBy(() -> manager.admin("eve").refreshQueues()).hasMessageContaining("eve may not");
        manager.admin(OWNER).refreshQueues();
        writeQueues("root.queues=team,other");
        assertThatThrownBy(() -> manager.admin(OWNER).refreshQueues()).hasMessageContaining("add up to");

        submitToTeam("ann");
        submitToTeam("bob");

        assertThatThrownBy(() -> submitToTeam("eve")).hasMessageContaining("eve may not submit to the queue root.team");
        assertThatThrownBy(manager::submit).hasMessageContaining("Choose one of: root.team");
    }

    @Test
    void aQueueThatIsStoppedOrAtItsLimitTakesNoMore() throws IOException {
        manager = new TestResourceManager(directory, "root.queues=team", "root.team.maximum-applications=1");
        submitToTeam("ann");
        assertThatThrownBy(() -> submitToTeam("ann")).hasMessageContaining("limit of 1");

        writeQueues("root.team.state=STOPPED");
        manager.admin(OWNER).refreshQueues();

        assertThatThrownBy(() -> submitToTeam("ann")).hasMessageContaining("is stopped");
        assertThat(manager.yarn.queue("team").orElseThrow().state()).isEqualTo(QueueReport.State.DRAINING);
    }

    @Test
    void theWebAddressSaysThatItIsWell() throws Exception {
        manager = new TestResourceManager(directory);
        URI health = URI.create("http://" + manager.settings().string(YarnProtocols.Port.WEB.key(), "") + "/health");

        try (InputStream answer = health.toURL().openStream()) {
            assertThat(answer).hasContent("OK\n");
        }
    }

    @Test
    void anApplicationsOwnListSaysWhoElseMayChangeItAlsoAfterARestart() throws IOException {
        manager = new TestResourceManager(directory, "hadoop.user.group.static.mapping.overrides=bob=staff");
        ApplicationId id = manager.yarn.newApplication().id();
        manager.as("ann")
                .submit(new Submission(
                        id, Description.of("test", "YARN"), Optional.empty(), Submission.Retries.DEFAULT, "cyd staff"));

        manager.restart();

        assertThatThrownBy(() -> manager.as("eve").kill(id)).hasMessageContaining("eve may not kill");
        assertThat(manager.as("cyd").setPriority(id, 3)).isEqualTo(3);
        manager.as("bob").kill(id);
        assertThat(manager.yarn.report(id).diagnostics()).isEqualTo("Killed by bob.");
        assertThatThrownBy(() -> ApplicationsConfig.from(manager.settings().with("yarn.acl.enable", "true")))
                .hasMessageContaining("yarn.acl.enable");
    }

    private void submitToTeam(String user) throws IOException {
        manager.as(user)
                .submit(Submission.unmanaged(
                        manager.yarn.newApplication().id(),
                        Description.of("test", "YARN").inQueue("team")));
    }

    private void writeQueues(String... lines) throws IOException {
        Files.writeString(
                directory.resolve("capacity-scheduler.xml"),
                SiteFile.format(QueueSettings.of(lines).asMap()));
    }
}
