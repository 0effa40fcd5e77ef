package org.minihadoop.testkit.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.engine.driver.JobEngine;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.testkit.TestCluster;

/** A user who runs jobs on a test cluster, and keeps what they print. */
final class Submitter implements AutoCloseable {
    static final Map<String, String> ON_WORKERS = Map.of("mapreduce.job.ubertask.enable", "false");

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final TestCluster cluster;
    private final JobEngine engine;

    Submitter(TestCluster cluster, Map<String, String> settings) {
        this.cluster = cluster;
        Settings all = cluster.settings()
                .with("minihadoop.mapreduce.workers-per-machine", "2")
                .with(settings);
        this.engine = new JobEngine(all, owner(), new PrintStream(printed, true, UTF_8));
    }

    static Identity owner() {
        return Identity.of(Identity.operatingSystemUser());
    }

    static long jobCounter(JobResult result, String name) {
        return result.counter("org.apache.hadoop.mapreduce.JobCounter", name);
    }

    JobResult run(JobPlan plan) throws IOException {
        return engine.run(plan);
    }

    CompletableFuture<JobResult> start(JobPlan plan) {
        return Futures.supply(work -> Threads.start("submitter", work), () -> run(plan));
    }

    String printed() {
        return printed.toString(UTF_8);
    }

    JobId awaitJobId() throws IOException {
        Pattern line = Pattern.compile("Running job: (\\S+)\n");
        cluster.await("the job's id", () -> line.matcher(printed()).find());
        return JobId.parse(
                line.matcher(printed()).results().findFirst().orElseThrow().group(1));
    }

    List<String> namesIn(String directory) throws IOException {
        return cluster.fileSystem().list(FsPath.parse(directory)).stream()
                .map(FileStatus::name)
                .toList();
    }

    List<String> linesIn(String directory) throws IOException {
        List<String> lines = new ArrayList<>();
        for (FileStatus part : cluster.fileSystem().glob(directory + "/part-*")) {
            lines.addAll(new String(cluster.fileSystem().readAllBytes(part.path()), UTF_8)
                    .lines()
                    .toList());
        }
        return lines;
    }

    @Override
    public void close() throws IOException {
        engine.close();
    }
}
