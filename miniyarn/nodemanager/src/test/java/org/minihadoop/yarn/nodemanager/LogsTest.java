package org.minihadoop.yarn.nodemanager;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.logs.LogBundle;
import org.minihadoop.yarn.logs.NodeLogs;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;

class LogsTest {
    @RegisterExtension
    final TestNode node = new TestNode();

    private final NodeLogs logs = new NodeLogs(Identity.of(TestNode.USER));

    @Test
    void outputCanBeFollowedWhileTheContainerRunsAndIsWholeAtItsEnd() throws Exception {
        Path go = node.directory.resolve("go");
        Grant grant = node.grant(256);
        node.awaitProcessIds(
                node.launch(
                        grant,
                        LaunchContext.of(
                                "echo 1; until [ -e " + go + " ]; do sleep 0.02; done; echo oops >&2; printf last")),
                1);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        CompletableFuture<Boolean> followed = Futures.supply(task -> Threads.start("follower", task), () -> {
            logs.follow(new Container(grant, httpAddress(), Token.EMPTY, Optional.empty()), output, errors);
            return true;
        });

        await().until(() -> output.toString(UTF_8).equals("1\n"));
        Files.createFile(go);

        followed.get(30, SECONDS);
        assertThat(output.toString(UTF_8)).isEqualTo("1\nlast");
        assertThat(errors.toString(UTF_8)).isEqualTo("oops\n");
    }

    @Test
    void aNodeServesEveryPlainLogOfAnApplicationAndFollowsNoLink() throws IOException {
        ContainerId id = node.run(LaunchContext.of(
                        "echo '<b>' >$LOG_DIRS/own.log; ln -s " + node.directory + "/secret $LOG_DIRS/link"))
                .id();

        List<String> names = new ArrayList<>();
        try (LogBundle.Reader bundle =
                logs.ofApplication(httpAddress(), node.application).orElseThrow()) {
            for (Optional<LogBundle.Header> file = bundle.next(); file.isPresent(); file = bundle.next()) {
                names.add(file.get().fileName() + " " + file.get().length());
            }
        }

        assertThat(names).containsExactly("own.log 4", "stderr 0", "stdout 0");
        HttpURLConnection page =
                (HttpURLConnection) URI.create("http://" + httpAddress() + "/node/containerlogs/" + id + "/ada/own.log")
                        .toURL()
                        .openConnection();
        assertThat(page.getInputStream()).hasContent("<b>\n");
        assertThat(page.getContentType()).startsWith("text/plain");
    }

    @Test
    void logsThatAreNotCollectedGoOnceTheirTimeIsUp() throws IOException {
        node.restart(Map.of("yarn.nodemanager.log.retain-seconds", "100ms"));
        ContainerId id = node.run(LaunchContext.of("echo hello")).id();
        await().during(Duration.ofMillis(300)).until(() -> Files.exists(node.logs(id)));

        node.resourceManager.give(new NodeOrder.FinishApplication(node.application));

        await().until(() -> logs.ofApplication(httpAddress(), node.application).isEmpty());
    }

    private String httpAddress() {
        return Addresses.format(node.manager.httpAddress());
    }
}
