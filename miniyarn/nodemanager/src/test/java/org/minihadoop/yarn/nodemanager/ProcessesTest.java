package org.minihadoop.yarn.nodemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeUsage.ContainerUsage;
import org.minihadoop.yarn.nodemanager.disks.TreeSize;
import org.minihadoop.yarn.nodemanager.host.Host;
import org.minihadoop.yarn.nodemanager.processes.FamilyFile;
import org.minihadoop.yarn.nodemanager.processes.LeftoverContainers;
import org.minihadoop.yarn.nodemanager.processes.ProcessFamily;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.LaunchContext;

class ProcessesTest {
    /** A child that ignores SIGTERM, one with no environment, and a daemon that has left the session and its parent. */
    private static final String THREE_CHILDREN =
            "(trap '' TERM; exec sleep 300) & echo \\$!; env -i sleep 300 & echo \\$!; (setsid sleep 300 & echo \\$!);";

    @RegisterExtension
    final TestNode node = new TestNode();

    @Test
    void aContainerThatExitsLeavesNoProcessBehind() throws IOException {
        ContainerId id = node.launch(THREE_CHILDREN);

        assertThat(node.resourceManager.awaitEnd(id).exitStatus()).isZero();
        assertThat(node.awaitProcessIds(id, 3)).noneMatch(TestNode::isAlive);
    }

    @Test
    void aStoppedContainerIsAskedFirstAndTakesNoOtherWithIt() throws IOException {
        node.restart(Map.of("yarn.nodemanager.sleep-delay-before-sigkill.ms", "20s"));
        ContainerId stopped = node.launch("trap 'echo 0; exit' TERM; echo \\$\\$; while true; do sleep 0.02; done");
        ContainerId other = node.launch("echo \\$\\$; sleep 300");
        node.awaitProcessIds(stopped, 1);

        node.resourceManager.give(new NodeOrder.StopContainer(stopped, ExitStatus.PREEMPTED, "Preempted."));

        assertThat(node.resourceManager.awaitEnd(stopped))
                .isEqualTo(ContainerStatus.ended(stopped, ExitStatus.PREEMPTED, "Preempted."));
        assertThat(node.output(stopped)).endsWith("\n0\n");
        assertThat(node.awaitProcessIds(other, 1)).allMatch(TestNode::isAlive);
    }

    @Test
    void aStoppedNodeManagerEndsItsContainersAndSaysSo() throws IOException {
        ContainerId id = node.launch(THREE_CHILDREN + "wait");
        List<Long> processes = node.awaitProcessIds(id, 3);

        node.manager.close();

        assertThat(processes).noneMatch(TestNode::isAlive);
        assertThat(node.resourceManager.awaitEnd(id).exitStatus()).isEqualTo(ExitStatus.ABORTED);
        assertThat(node.resourceManager.hasSignedOff).isTrue();
    }

    @Test
    void containersCanBeEndedFromTheirFoldersAlone() throws IOException {
        ContainerId marked = node.launch(THREE_CHILDREN + "wait");
        ContainerId unmarked = node.launch("echo \\$\\$; exec env -i sleep 300");
        List<Long> processes = new ArrayList<>(node.awaitProcessIds(marked, 3));
        processes.addAll(node.awaitProcessIds(unmarked, 1));
        await().until(() ->
                Files.exists(FamilyFile.beside(node.applicationDirectory().resolve(unmarked.toString()))));

        assertThat(LeftoverContainers.end(node.settings)).containsExactly(marked, unmarked);
        assertThat(processes).noneMatch(TestNode::isAlive);
    }

    @Test
    void aStrangerThatHasALeftContainersProcessIdIsSpared() throws IOException {
        node.manager.close();
        Process stranger = new ProcessBuilder("setsid", "sleep", "300").start();
        try {
            ContainerId left = ContainerId.of(node.attempt, 0, 9);
            Path workingDirectory =
                    Files.createDirectories(node.applicationDirectory().resolve(left.toString()));
            FamilyFile.write(workingDirectory, new ProcessFamily(left, stranger.pid(), 1), Host.local());

            node.start(Map.of());

            assertThat(node.resourceManager.awaitEnd(left).exitStatus()).isEqualTo(ExitStatus.ABORTED);
            assertThat(node.resourceManager.registrations.get(1).applications()).containsExactly(node.application);
            assertThat(workingDirectory).doesNotExist();
            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroyForcibly();
        }
    }

    @Test
    void processesThatTogetherPassTheMemoryLimitAreKilledAndToldWhy() {
        String holdThirtyMegabytes = "(head -c 30M /dev/zero; sleep 300) | tail -c 30M &";
        ContainerId id = node.launch(node.grant(64), LaunchContext.of(holdThirtyMegabytes.repeat(3) + "wait"));

        ContainerStatus status = node.resourceManager.awaitEnd(id);

        assertThat(status.exitStatus()).isEqualTo(ExitStatus.OVER_MEMORY);
        assertThat(status.diagnostics())
                .containsPattern("used \\d+ MB of physical memory, over its limit of 64 MB")
                .contains("mapreduce.map.memory.mb");
    }

    @Test
    void memoryThatForksShareCountsOnceAndUseIsReported() {
        ContainerId id = node.launch(
                node.grant(64),
                LaunchContext.of("head -c 1M /dev/zero >file; big=\\$(head -c 12M /dev/zero | tr '\\0' x);"
                        + " for i in 1 2 3 4 5 6 7 8; do (sleep 300; true) & done; echo 1; while true; do :; done"));

        await().until(() -> !node.output(id).isEmpty());
        Predicate<ContainerUsage> isMeasured = usage -> usage.utilization().memoryMegabytes() >= 12
                && usage.utilization().cores() > 0
                && usage.diskBytes() >= 1 << 20;
        await().until(() ->
                node.resourceManager.lastUpdate.usage().containers().stream().anyMatch(isMeasured));
        await().during(Duration.ofMillis(300))
                .until(() ->
                        !node.resourceManager.lastUpdate.usage().containers().isEmpty());
    }

    @Test
    void theContainerThatFillsTheDiskIsKilledAndItsRoomIsGivenBack() throws IOException {
        node.storage = diskOf(256 + 40);
        node.restart(Map.of());
        ContainerId bystander = node.launch("head -c 17M /dev/zero >file; echo \\$\\$; sleep 300");
        List<Long> spared = node.awaitProcessIds(bystander, 1);
        ContainerId filler = node.launch("head -c 30M /dev/zero; sleep 300");

        ContainerStatus status = node.resourceManager.awaitEnd(filler);

        assertThat(status.exitStatus()).isEqualTo(ExitStatus.OVER_DISK);
        assertThat(status.diagnostics()).contains("min-free-space-per-disk-mb", "the most of any container");
        assertThat(node.output(filler)).contains("only the end of this log").hasSizeLessThan(100_000);
        assertThat(node.resourceManager.awaitEnd(node.launch("true")).exitStatus())
                .isZero();
        assertThat(spared).allMatch(TestNode::isAlive);
    }

    /** The real disk, but with only this many megabytes for the node's directory. */
    private Storage diskOf(long megabytes) {
        InvocationHandler handler =
                (proxy, method, arguments) -> method.getName().equals("freeBytes")
                        ? (Object) ((megabytes << 20) - TreeSize.of(node.directory))
                        : method.invoke(Storage.disk(), arguments);
        return (Storage)
                Proxy.newProxyInstance(Storage.class.getClassLoader(), new Class<?>[] {Storage.class}, handler);
    }

    @Test
    void aNodeManagerThatFailsEndsItsContainersToo() throws IOException {
        List<Long> processes = node.awaitProcessIds(node.launch(THREE_CHILDREN + "wait"), 3);

        node.manager.closeAfterFatalError();

        assertThat(processes).noneMatch(TestNode::isAlive);
        assertThat(node.resourceManager.hasSignedOff).isTrue();
    }
}
