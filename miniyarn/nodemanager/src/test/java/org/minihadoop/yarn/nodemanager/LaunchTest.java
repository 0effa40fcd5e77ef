package org.minihadoop.yarn.nodemanager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.LaunchContext;
import org.minihadoop.yarn.shuffle.ShuffleProtocol;

class LaunchTest {
    @RegisterExtension
    final TestNode node = new TestNode();

    @Test
    void aContainerGetsHadoopsVariablesAndCannotReplaceThem() throws IOException {
        String output = node.outputOf(launch("env", Map.of("CONTAINER_ID", "mine", "PATH", "$PATH:/mine")));

        ContainerId id = ContainerId.of(node.attempt, 0, 1);
        assertThat(output.lines())
                .contains(
                        "CONTAINER_ID=" + id,
                        "NM_HOST=127.0.0.1",
                        "NM_PORT=" + node.manager.id().port(),
                        "NM_HTTP_PORT=" + node.manager.httpAddress().getPort(),
                        "NM_AUX_SERVICE_mapreduce_shuffle="
                                + Base64.getEncoder()
                                        .encodeToString(ShuffleProtocol.metadataFor(
                                                node.manager.shuffleAddress().getPort())),
                        "USER=ada",
                        "LOCAL_DIRS=" + node.applicationDirectory(),
                        "LOG_DIRS=" + node.logs(id),
                        "PWD=" + node.applicationDirectory().resolve(id.toString()),
                        "PATH=" + System.getenv("PATH") + ":/mine");
        assertThat(output).contains("JVM_PID=", "JAVA_HOME=", "MINIHADOOP_JVM_ARGUMENTS=");
    }

    @Test
    void valuesAreExpandedOnceAndCommandsTwiceAfterTheMarkersAreReplaced() throws IOException {
        Map<String, String> variables = new LinkedHashMap<>();
        variables.put("LATE", "{{EARLY}}<CPS>${EARLY}");
        variables.put("EARLY", "é");
        variables.put("LITERAL", "\\$USER");

        assertThat(node.outputOf(launch("echo $LATE $LITERAL '$LITERAL' \\$LITERAL 1><LOG_DIR>/stdout", variables)))
                .isEqualTo("é:é ada $USER $USER\n");
    }

    @Test
    void theTokenFileHoldsTheLaunchCredentials() throws IOException {
        Credentials credentials = Credentials.EMPTY.withSecret("key", new byte[] {1, 2});
        node.outputOf(new LaunchContext(
                List.of("cp $HADOOP_TOKEN_FILE_LOCATION $LOCAL_DIRS/copy"), Map.of(), Map.of(), credentials, Map.of()));

        assertThat(node.applicationDirectory().resolve("copy")).hasBinaryContent(credentials.encode());
    }

    @Test
    void aFailureIsReportedWithItsCodeAndTheEndOfItsErrorsWithoutWaitingForAHeartbeat() throws IOException {
        node.restart(Map.of("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", "1h"));

        ContainerStatus status = node.run(LaunchContext.of("seq 5000 >&2; echo no such luck >&2; exit 7"));

        assertThat(status.exitStatus()).isEqualTo(7);
        assertThat(status.diagnostics())
                .startsWith("The container exited with code 7.")
                .endsWith("5000\nno such luck")
                .hasSizeLessThan(4300);
    }

    @Test
    void aVariableThatIsNotANameIsRefused() {
        assertThat(node.run(launch("true", Map.of("A;touch x", ""))).diagnostics())
                .contains("cannot be the name of an environment variable");
    }

    @Test
    void aNodeWithTooFewFreeBytesSaysSoAndStartsNothing() throws IOException {
        node.restart(Map.of("yarn.nodemanager.disk-health-checker.min-free-space-per-disk-mb", "2000000000"));

        assertThat(node.run(LaunchContext.of("true")).exitStatus()).isEqualTo(ExitStatus.DISKS_FAILED);
        assertThat(node.resourceManager.lastUpdate.healthProblem().orElseThrow())
                .contains("nm-local-dir has", "MB free");
    }

    @Test
    void anApplicationsFolderOutlivesItsContainersButNotTheApplication() throws IOException {
        node.outputOf(LaunchContext.of(
                "mkdir -p $LOCAL_DIRS/kept/locked locked/in; chmod 0 locked; chmod 500 $LOCAL_DIRS/kept"));
        await().untilAsserted(() -> assertThat(FileTrees.children(node.applicationDirectory()))
                .containsExactly(node.applicationDirectory().resolve("kept")));

        node.resourceManager.give(new NodeOrder.FinishApplication(node.application));

        await().until(() -> !Files.exists(node.applicationDirectory()));
        assertThat(node.run(LaunchContext.of("true")).diagnostics()).contains("its application has ended");
    }

    private static LaunchContext launch(String command, Map<String, String> variables) {
        return new LaunchContext(List.of(command), variables, Map.of(), Credentials.EMPTY, Map.of());
    }
}
