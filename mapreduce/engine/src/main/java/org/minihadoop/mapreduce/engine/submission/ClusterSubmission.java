package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.commit.Committer;
import org.minihadoop.mapreduce.engine.container.JobContainers;
import org.minihadoop.mapreduce.engine.control.ControlPolicy;
import org.minihadoop.mapreduce.engine.control.Outcome;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.JobSecret;
import org.minihadoop.mapreduce.engine.order.OrderDelivery;
import org.minihadoop.mapreduce.engine.order.StagingArea;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.task.PreparedJob;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.Description;
import org.minihadoop.yarn.protocol.NewApplication;
import org.minihadoop.yarn.protocol.Resource;
import org.minihadoop.yarn.protocol.Submission;

/** Submits one job to YARN, and follows it to its end. */
public final class ClusterSubmission implements AutoCloseable {
    public static final String APPLICATION_TYPE = "MAPREDUCE";

    private final Identity identity;
    private final FileSystems fileSystems;
    private final YarnClient cluster;
    private final CompletableFuture<Opening> opening;

    private record Opening(NewApplication application, JobSecret secret) {}

    /** Starts on what needs no job yet, so that the caller can check and split its job meanwhile. */
    public ClusterSubmission(Settings settings, Identity identity, FileSystems fileSystems) {
        this.identity = identity;
        this.fileSystems = fileSystems;
        this.cluster = new YarnClient(settings, identity);
        this.opening = Futures.supply(
                work -> Threads.start("submission", work),
                () -> new Opening(cluster.newApplication(), JobSecret.random()));
    }

    public JobReport run(PreparedJob draft, ProgressPrinter printer) throws IOException {
        Opening opened = Futures.await(opening);
        JobId id = new JobId(opened.application().id());
        JobOrder bare = JobOrder.of(draft, id, identity.user());
        // A bad setting is refused here, to its user's face, and not by a master that would die of it.
        ControlPolicy.from(bare.settings(), true);
        requireRoom(bare, opened.application().maximum());
        try {
            submit(bare.withAttachments(attach(bare, opened.application())), opened.secret());
        } catch (IOException | RuntimeException refusal) {
            cleanUpAfter(bare, printer);
            throw refusal;
        }
        printer.started(id);
        HistoryFiles history = new HistoryFiles(draft.settings(), fileSystems);
        JobReport report = new JobFollower(cluster, history, printer)
                .awaitEnd(bare.info(), opened.secret().login());
        if (report.end().orElseThrow().outcome() != Outcome.SUCCEEDED) {
            // Its master may have been killed before it could.
            cleanUpAfter(bare, printer);
        }
        return report;
    }

    @Override
    public void close() {
        cluster.close();
    }

    private List<Attachment> attach(JobOrder job, NewApplication application) throws IOException {
        UserFiles files = UserFiles.from(job.settings());
        StagingArea staging = StagingArea.from(job.settings());
        if (!files.entries().isEmpty() || job.output().isEmpty() || !application.isMiniHadoop()) {
            staging.claim(identity.user(), fileSystems);
        }
        List<Attachment> attachments =
                new ArrayList<>(files.upload(StoredPath.of(fileSystems, job.stagingDirectory()), fileSystems));
        if (!application.isMiniHadoop()) {
            StoredPath cache = StoredPath.of(fileSystems, staging.engineJarsOf(identity.user()));
            attachments.addAll(EngineJars.upload(cache, job.info().id()));
        }
        return attachments;
    }

    private void submit(JobOrder job, JobSecret secret) throws IOException {
        JobContainers containers = new JobContainers(job);
        OrderDelivery delivery = OrderDelivery.of(job, fileSystems);
        Credentials credentials = secret.withTokensOf(identity.credentials()).with(delivery.credentials());
        Description description = new Description(
                job.info().name(),
                APPLICATION_TYPE,
                job.info().queue(),
                JobPriority.from(job.settings()),
                Set.copyOf(job.settings().list("mapreduce.job.tags", "")));
        Submission.Master master = new Submission.Master(
                containers.sizeOfMaster(), containers.launchOfMaster(credentials, secret, delivery.attachments()));
        int attempts = job.settings().integer("mapreduce.am.max-attempts", 2, 1, 1000);
        cluster.submit(new Submission(
                job.info().id().application(), description, Optional.of(master), Submission.Retries.upTo(attempts)));
    }

    private void cleanUpAfter(JobOrder job, ProgressPrinter printer) {
        try {
            Committer.cleanUp(job, fileSystems);
        } catch (IOException e) {
            printer.notice("The job's temporary files remain: "
                    + ClusterException.from(e).getMessage());
        }
    }

    private static void requireRoom(JobOrder job, Resource largest) throws ClusterException {
        JobContainers containers = new JobContainers(job);
        requireRoom("yarn.app.mapreduce.am.resource.mb", containers.sizeOfMaster(), largest);
        requireRoom("mapreduce.map.memory.mb", containers.sizeOfWorker(TaskType.MAP), largest);
        if (job.info().reduces() > 0) {
            requireRoom("mapreduce.reduce.memory.mb", containers.sizeOfWorker(TaskType.REDUCE), largest);
        }
    }

    private static void requireRoom(String key, Resource wanted, Resource largest) throws ClusterException {
        if (wanted.memoryMegabytes() > largest.memoryMegabytes() || wanted.cores() > largest.cores()) {
            throw new ClusterException(
                    ErrorCode.INVALID_RESOURCE_REQUEST,
                    "The job needs a container of " + wanted + ", and the cluster's largest has " + largest + ". Lower "
                            + key + " or the matching number of cores.");
        }
    }
}
