package org.minihadoop.testkit.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.security.Identity;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.api.Input;
import org.minihadoop.mapreduce.api.Job;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.Output;
import org.minihadoop.mapreduce.api.Text;
import org.minihadoop.mapreduce.engine.driver.JobEngine;
import org.minihadoop.testkit.TestCluster;

class WaitingJobTest {
    @Test
    void aJobWhoseWorkerFindsNoRoomSaysWhyAndRunsOnceThereIsSome() throws IOException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        JobPlan plan = Job.named("large")
                .set("mapreduce.map.memory.mb", "4096")
                .map(Input.lines("/in"), Text.class, Text.class, (line, out) -> out.emit(line, line))
                .write(Output.text("/out"));
        try (TestCluster cluster = TestCluster.withNodes(1);
                JobEngine engine = new JobEngine(
                        cluster.settings(),
                        Identity.of(Identity.operatingSystemUser()),
                        new PrintStream(screen, true, UTF_8))) {
            cluster.fileSystem().write(FsPath.parse("/in"), "line\n".getBytes(UTF_8));
            CompletableFuture<?> job = Futures.supply(work -> Threads.start("submitter", work), () -> engine.run(plan));

            cluster.await("the reason", () -> screen.toString(UTF_8).contains("for a container: "));
            cluster.start("nodemanager-2");

            Futures.await(job);
            assertThat(cluster.fileSystem().exists(FsPath.parse("/out/_SUCCESS")))
                    .isTrue();
        }
    }
}
