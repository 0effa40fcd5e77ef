package org.minihadoop.yarn.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.GIGABYTE;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.LONG;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.awaitEnds;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.awaitGrants;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.settings.SiteFile;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.resourcemanager.wire.RunProto;
import org.rocksdb.RocksDB;

class RestartTest {
    @TempDir
    Path directory;

    private TestResourceManager manager;
    private PuppetNode node;

    private void start(String... settingLines) throws IOException {
        manager = new TestResourceManager(directory, settingLines);
        node = manager.node("one");
    }

    @AfterEach
    void stop() throws Exception {
        manager.close();
    }

    @Test
    void runningContainersAreTakenOverAndNoEndIsLost() throws IOException {
        start();
        ApplicationId id = manager.submit();
        MasterClient master = manager.runMaster(node);
        master.want(Demand.anywhere(1, GIGABYTE, 5));
        List<Container> before = awaitGrants(master, 3);
        for (Container container : before) {
            node.start(container.grant());
        }
        node.end(before.get(0).id(), 0);

        manager.restart();
        node.endUnheard(before.get(1).id(), 0);
        node.register();

        Allocation news = master.awaitNews(LONG);
        assertThat(news.ended())
                .extracting(ContainerStatus::id)
                .containsExactly(before.get(0).id(), before.get(1).id());
        assertThat(news.granted())
                .hasSize(2)
                .allMatch(container -> container.id().epoch() == 1);
        assertThat(manager.yarn.report(id).attempt()).isEqualTo(1);
        assertThat(manager.yarn.report(id).usage().used().memoryMegabytes()).isEqualTo(4096);
    }

    @Test
    void anEndThatTheMasterHasHeardIsNotToldAgain() throws IOException {
        start();
        manager.submit();
        MasterClient master = manager.runMaster(node);
        master.want(Demand.anywhere(1, GIGABYTE, 1));
        node.end(awaitGrants(master, 1).get(0).id(), 0);
        awaitEnds(master, 1);
        master.awaitNews(Duration.ZERO);
        node.await(NodeOrder.ForgetEnded.class);

        manager.restart();
        node.register();

        assertThat(master.awaitNews(Duration.ZERO).ended()).isEmpty();
    }

    @Test
    void aContainerReleasedBeforeItsNodeIsBackIsStoppedWhenItIs() throws IOException {
        start();
        manager.submit();
        MasterClient master = manager.runMaster(node);
        master.want(Demand.anywhere(1, GIGABYTE, 1));
        Container container = awaitGrants(master, 1).get(0);
        node.start(container.grant());
        manager.restart();

        master.release(container.id());
        awaitEnds(master, 1);
        node.register();

        assertThat(node.await(NodeOrder.StopContainer.class).id()).isEqualTo(container.id());
    }

    @Test
    void aMasterWhoseOrderWasLostIsStartedAgainAtNoCost() throws IOException {
        start();
        ApplicationId id = manager.submit(Submission.Retries.upTo(1));

        manager.restart();
        node.register();

        assertThat(node.startMaster().grant().id().attempt()).isEqualTo(new AttemptId(id, 2));
    }

    @Test
    void aMasterWhoseNodeNeverComesBackIsGivenUpOn() throws IOException {
        start("yarn.nm.liveness-monitor.expiry-interval-ms=1000");
        ApplicationId id = manager.submit();

        manager.restart();

        assertThat(manager.yarn.await(id, report -> report.attempt() == 2).diagnostics())
                .contains("Waiting for a NodeManager");
    }

    @Test
    void aMasterHearsOfItsContainersOnANodeThatDiedWithTheResourceManager() throws IOException {
        start("yarn.nm.liveness-monitor.expiry-interval-ms=1000");
        MasterClient master =
                manager.unmanagedMaster(manager.yarn.newApplication().id());
        master.want(Demand.anywhere(1, GIGABYTE, 1));
        Container container = awaitGrants(master, 1).get(0);
        node.start(container.grant());

        manager.restart();

        assertThat(awaitEnds(master, 1))
                .containsExactly(ContainerStatus.ended(
                        container.id(),
                        ExitStatus.ABORTED,
                        "No node reported it after the ResourceManager restarted."));
    }

    @Test
    void outcomesAreKeptUpToABoundAndTheirFilesAreRemoved() throws IOException {
        start("yarn.resourcemanager.max-completed-applications=2");
        List<ApplicationId> ids = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            ids.add(manager.submit());
            node.startMaster();
            manager.yarn.kill(ids.get(i));
        }

        manager.restart();
        node.register();

        assertThat(manager.yarn.list(ApplicationFilter.ALL))
                .extracting(ApplicationReport::id)
                .containsExactly(ids.get(2), ids.get(1));
        assertThat(manager.yarn.report(ids.get(2)).diagnostics()).startsWith("Killed by");
        assertThat(manager.yarn.newApplication().id()).isGreaterThan(ids.get(2));
        assertThat(node.await(NodeOrder.FinishApplication.class).id()).isEqualTo(ids.get(0));
    }

    @Test
    void anApplicationWhoseQueueHasGoneFailsAndSaysSo() throws IOException {
        start();
        ApplicationId id = manager.submit();
        Files.writeString(
                directory.resolve("capacity-scheduler.xml"),
                SiteFile.format(Map.of("yarn.scheduler.capacity.root.queues", "other")));

        manager.restart();

        assertThat(manager.yarn.awaitEnd(id).diagnostics()).contains("Its queue was removed");
    }

    @Test
    void aStoreThatIsInUseOrOfANewerFormatIsRefused() throws Exception {
        start();
        Settings otherPorts = manager.settings();
        for (YarnProtocols.Port port : YarnProtocols.Port.values()) {
            otherPorts = otherPorts.with(port.key(), "127.0.0.1:0");
        }
        Settings rival = otherPorts;
        assertThatThrownBy(() -> ResourceManager.start(rival, DaemonContext.system(error -> {})))
                .hasMessageContaining("is in use");

        manager.stop();
        try (RocksDB store =
                RocksDB.open(directory.resolve("yarn/resourcemanager").toString())) {
            store.put(
                    new byte[] {0},
                    RunProto.newBuilder()
                            .setFormatVersion(2)
                            .setEpoch(0)
                            .setClusterTimestamp(0)
                            .build()
                            .toByteArray());
        }

        assertThatThrownBy(manager::start).hasMessageContaining("format version 2");
    }
}
