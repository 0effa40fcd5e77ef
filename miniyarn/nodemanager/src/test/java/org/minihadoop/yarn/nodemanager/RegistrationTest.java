package org.minihadoop.yarn.nodemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeRegistration;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;

class RegistrationTest {
    @RegisterExtension
    final TestNode node = new TestNode();

    @Test
    void aResourceManagerThatForgotTheNodeHearsOfLiveContainersAndOfEndsThatNoMasterHeard() throws IOException {
        ContainerStatus heard = node.run(LaunchContext.of("true"));
        ContainerStatus unheard = node.run(LaunchContext.of("exit 3"));
        node.resourceManager.give(new NodeOrder.ForgetEnded(List.of(heard.id())));
        Grant live = node.grant(256);
        node.awaitProcessIds(node.launch(live, LaunchContext.of("echo 1; sleep 300")), 1);

        node.resourceManager.forgetTheNode();

        await().until(() -> node.resourceManager.registrations.size() == 2);
        NodeRegistration again = node.resourceManager.registrations.get(1);
        assertThat(again.state().started()).containsExactly(live);
        assertThat(again.state().ended()).containsExactly(unheard);
        assertThat(again.applications()).containsExactly(node.application);
        assertThat(again.machine().realCores()).isEqualTo(Runtime.getRuntime().availableProcessors());
    }

    @Test
    void aContainerThatWasStoppedBeforeItStartedNeverRuns() throws IOException {
        Grant grant = node.grant(256);
        node.resourceManager.give(new NodeOrder.StopContainer(grant.id(), ExitStatus.ABORTED, "Released."));
        node.launch(grant, LaunchContext.of("true"));
        node.outputOf(LaunchContext.of("true"));

        assertThat(node.resourceManager.awaitEnd(grant.id()).exitStatus()).isEqualTo(ExitStatus.ABORTED);
        assertThat(node.logs(grant.id())).doesNotExist();
    }

    @Test
    void anOrderToShutDownEndsTheContainersAndThenTheDaemon() throws IOException {
        List<Long> processes = node.awaitProcessIds(node.launch("echo \\$\\$; sleep 300"), 1);
        node.resourceManager.give(new NodeOrder.ShutDown("It has been drained."));

        await().until(() -> !node.fatalErrors.isEmpty());
        assertThat(node.fatalErrors.remove(0)).hasMessageEndingWith("It has been drained.");
        assertThat(processes).noneMatch(TestNode::isAlive);
    }

    @Test
    void aSecondNodeManagerIsKeptOutOfTheSameFolders() {
        assertThatThrownBy(() -> NodeManager.start(node.settings, DaemonContext.system(node.fatalErrors::add)))
                .hasMessageContaining("is in use by another process");
    }
}
