package org.minihadoop.yarn.resourcemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.GIGABYTE;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.LONG;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.awaitEnds;
import static org.minihadoop.yarn.resourcemanager.TestResourceManager.awaitGrants;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.client.Demand;
import org.minihadoop.yarn.client.MasterClient;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.AttemptReport;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.FinalStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.protocol.Machine;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.MasterRegistration;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.protocol.Submission;
import org.minihadoop.yarn.protocol.Verdict;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.AllocateRequestProto;
import org.minihadoop.yarn.wire.AllocateResponseProto;

class ApplicationLifeTest {
    private static final Verdict SUCCESS = new Verdict(FinalStatus.SUCCEEDED, "All done.", "");

    @TempDir
    Path directory;

    private TestResourceManager manager;

    private PuppetNode start(String... settingLines) throws IOException {
        manager = new TestResourceManager(directory, settingLines);
        return manager.node("one");
    }

    @AfterEach
    void stop() throws Exception {
        manager.close();
    }

    @Test
    void anApplicationGetsItsMasterAndContainersAndItsMasterMayOutstayItsVerdict() throws IOException {
        PuppetNode node = start();
        ApplicationId id = manager.submit();
        NodeOrder.StartMaster order = node.startMaster();
        assertThat(order.launch().environment()).containsKeys("APP_SUBMIT_TIME_ENV", "APPLICATION_WEB_PROXY_BASE");
        MasterClient master = manager.masterOf(order);
        MasterRegistration registration = master.register(new MasterAddress("localhost", 7, ""));
        assertThat(registration.maximum().memoryMegabytes()).isEqualTo(4096);
        assertThat(manager.yarn.report(id).master().rpcPort()).isEqualTo(7);

        master.want(Demand.anywhere(5, GIGABYTE, 2));
        List<Container> granted = master.awaitNews(Duration.ZERO).granted();
        assertThat(granted)
                .hasSize(2)
                .allMatch(container -> container.machine().equals(Optional.of(new Machine("machine", 2))));
        node.end(granted.get(0).id(), 3);
        assertThat(awaitEnds(master, 1).get(0).exitStatus()).isEqualTo(3);

        master.finish(SUCCESS);
        assertThat(manager.yarn.report(id).finalStatus()).isEqualTo(FinalStatus.SUCCEEDED);
        assertThat(node.await(NodeOrder.StopContainer.class).id())
                .isEqualTo(granted.get(1).id());
        assertThat(manager.yarn.report(id).usage().containers()).isEqualTo(1);
        node.end(order.grant().id(), 0);
        assertThat(node.await(NodeOrder.FinishApplication.class).id()).isEqualTo(id);
    }

    @Test
    void aHeldAllocateCallIsCutShortWhenTheMasterWantsMore() throws Exception {
        PuppetNode node = start();
        ApplicationId id = manager.submit();
        MasterClient master = manager.runMaster(node);
        master.setProgress(0.5f);
        CompletableFuture<List<Container>> granted =
                Futures.supply(task -> Threads.start("poller", task), () -> awaitGrants(master, 1));
        await().until(() -> manager.yarn.report(id).progress() == 0.5f);

        master.want(Demand.anywhere(1, GIGABYTE, 1));

        assertThat(granted.get(LONG.toSeconds() / 2, TimeUnit.SECONDS)).hasSize(1);
    }

    @Test
    void grantsThatAMasterHasNotSeenCountAgainstWhatItAsksFor() throws IOException {
        PuppetNode node = start();
        manager.submit();
        MasterClient master = manager.runMaster(node);
        master.want(Demand.anywhere(1, GIGABYTE, 5));
        List<Container> first = awaitGrants(master, 3);
        node.end(first.get(0).id(), 0);

        master.want(Demand.anywhere(1, GIGABYTE, 1));
        master.release(first.get(1).id());

        Allocation news = master.awaitNews(Duration.ZERO);
        assertThat(news.granted()).hasSize(1);
        assertThat(news.headroom().memoryMegabytes()).isEqualTo(1024);
    }

    @Test
    void aFailedMasterIsStartedAgainUntilItsAttemptsAreUsedUp() throws IOException {
        PuppetNode node = start();
        ApplicationId id = manager.submit();
        MasterClient first = manager.runMaster(node);
        node.end(node.master(), 1);
        assertThatThrownBy(() -> first.awaitNews(LONG)).hasMessageContaining("is over");

        node.end(node.startMaster().grant().id(), ExitStatus.PREEMPTED);
        node.end(node.startMaster().grant().id(), 137);

        ApplicationReport report = manager.yarn.awaitEnd(id);
        assertThat(report.state()).isEqualTo(ApplicationState.FAILED);
        assertThat(report.diagnostics())
                .contains("All 3 attempts failed", "status 137", "Its last words.", "yarn logs");
        assertThat(manager.yarn.attempts(id))
                .hasSize(3)
                .allMatch(attempt -> attempt.state() == AttemptReport.State.FAILED);
    }

    @Test
    void containersPassToTheNextAttemptIfTheApplicationKeepsThem() throws IOException {
        PuppetNode node = start();
        manager.submit(new Submission.Retries(2, true, -1));
        MasterClient first = manager.runMaster(node);
        first.want(Demand.anywhere(1, GIGABYTE, 1));
        Container kept = awaitGrants(first, 1).get(0);
        node.start(kept.grant());

        node.end(node.master(), 1);

        MasterClient second = manager.masterOf(node.startMaster());
        assertThat(second.register(MasterAddress.UNKNOWN).earlierContainers())
                .extracting(Container::id)
                .containsExactly(kept.id());
        node.end(kept.id(), 0);
        assertThat(awaitEnds(second, 1).get(0).id()).isEqualTo(kept.id());
    }

    @Test
    void aSilentMasterIsStopped() throws IOException {
        PuppetNode node = start("yarn.am.liveness-monitor.expiry-interval-ms=100");
        ApplicationId id = manager.submit(Submission.Retries.upTo(1));

        assertThat(node.await(NodeOrder.StopContainer.class).id().application()).isEqualTo(id);
        assertThat(manager.yarn.awaitEnd(id).diagnostics()).contains("said nothing");
    }

    @Test
    void aContainerThatIsNeverStartedIsTakenBack() throws IOException {
        start("yarn.resourcemanager.rm.container-allocation.expiry-interval-ms=100");
        MasterClient master =
                manager.unmanagedMaster(manager.yarn.newApplication().id());

        master.want(Demand.anywhere(1, GIGABYTE, 1));

        assertThat(awaitEnds(master, 1).get(0).diagnostics()).contains("never started");
    }

    @Test
    void onlyItsSubmitterIsGivenTheTokenOfAnUnmanagedMaster() throws IOException {
        start();
        ApplicationId id = manager.yarn.newApplication().id();
        try (MasterClient master = manager.unmanagedMaster(id)) {
            assertThat(manager.as("eve").report(id).masterToken()).isEmpty();

            master.finish(SUCCESS);
            master.finish(SUCCESS);
        }

        assertThat(manager.yarn.awaitEnd(id).diagnostics()).isEqualTo("All done.");
    }

    @Test
    void anApplicationIsKilledOnlyByItsSubmitterOrTheOwner() throws IOException {
        PuppetNode node = start();
        ApplicationId id = manager.yarn.newApplication().id();
        manager.as("ann")
                .submit(Submission.of(
                        id, Description.of("test", "YARN"), new Submission.Master(GIGABYTE, LaunchContext.of("true"))));
        ContainerId master = node.startMaster().grant().id();

        assertThatThrownBy(() -> manager.as("eve").kill(id)).hasMessageContaining("eve may not kill");
        manager.yarn.kill(id);

        assertThat(manager.yarn.report(id).state()).isEqualTo(ApplicationState.KILLED);
        assertThat(node.await(NodeOrder.StopContainer.class).id()).isEqualTo(master);
    }

    @Test
    void aRequestThatNoNodeCouldMeetIsRefusedAtOnce() throws IOException {
        PuppetNode node = start();
        Resource tooMuch = new Resource(5000, 1);
        Submission submission = Submission.of(
                manager.yarn.newApplication().id(),
                Description.of("big", "YARN"),
                new Submission.Master(tooMuch, LaunchContext.of("true")));
        assertThatThrownBy(() -> manager.yarn.submit(submission)).hasMessageContaining("has 4096 MB");

        manager.submit();
        MasterClient master = manager.runMaster(node);
        master.want(Demand.anywhere(1, tooMuch, 1));
        assertThatThrownBy(() -> master.awaitNews(LONG)).hasMessageContaining("has 4096 MB");
    }

    @Test
    void anAllocateCallThatIsSentAgainGetsTheSameReply() throws IOException {
        PuppetNode node = start();
        manager.submit();
        NodeOrder.StartMaster order = node.startMaster();
        manager.masterOf(order).register(MasterAddress.UNKNOWN);
        RpcEndpoint endpoint = RpcEndpoint.of(
                "ResourceManager", YarnProtocols.Port.SCHEDULER.address(manager.settings()), YarnProtocols.MASTER);
        AllocateRequestProto call = AllocateRequestProto.newBuilder()
                .addAsks(ContainerProtos.toProto(new ResourceRequest(1, 9, "*", GIGABYTE, 1, true)))
                .build();

        try (RpcClient rpc = new RpcClient(
                endpoint,
                Login.withToken(order.launch()
                        .credentials()
                        .token(TokenKind.APPLICATION_MASTER)
                        .orElseThrow()))) {
            AllocateResponseProto reply = rpc.call("allocate", call, AllocateResponseProto.parser());

            assertThat(reply.getGranted(0).getRequestId()).isEqualTo(9);
            assertThat(rpc.call("allocate", call, AllocateResponseProto.parser()))
                    .isEqualTo(reply);
            assertThatThrownBy(() -> rpc.call(
                            "allocate", call.toBuilder().setResponseId(7).build(), AllocateResponseProto.parser()))
                    .hasMessageContaining("where 1 was due");
        }
    }
}
