package org.minihadoop.mapreduce.engine.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.commit.Committer;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.master.JobRun;
import org.minihadoop.mapreduce.engine.order.Attachment;
import org.minihadoop.mapreduce.engine.order.JobOrder;
import org.minihadoop.mapreduce.engine.order.StagingArea;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.submission.ProgressPrinter;
import org.minihadoop.mapreduce.engine.submission.UserFiles;
import org.minihadoop.mapreduce.engine.task.PreparedJob;
import org.minihadoop.yarn.protocol.ApplicationId;

/** Runs one job in this process, with the same control, workers and commit as on a cluster. */
public final class LocalJob {
    /** A thread cannot be replaced as a process can, and a second try in the same place would fail the same way. */
    private static final Map<String, String> ONE_ATTEMPT = Map.of(
            "mapreduce.map.maxattempts", "1",
            "mapreduce.reduce.maxattempts", "1",
            "mapreduce.map.speculative", "false",
            "mapreduce.reduce.speculative", "false");

    private LocalJob() {}

    public static JobReport run(PreparedJob prepared, String user, FileSystems fileSystems, ProgressPrinter printer)
            throws IOException {
        JobId id = new JobId(new ApplicationId(
                System.currentTimeMillis(), ThreadLocalRandom.current().nextInt(1, 1_000_000)));
        try (Resources opened = new Resources()) {
            Path directory = Files.createTempDirectory(id + "-");
            opened.add(() -> FileTrees.delete(directory));
            // The default file system may be a cluster's, which a job on local files must not need.
            Settings settings = prepared.settings().with(ONE_ATTEMPT).with(StagingArea.KEY, "file:" + directory);
            JobOrder job = JobOrder.of(prepared, id, user).withSettings(settings);
            linkFiles(UserFiles.from(settings), opened);
            opened.add(() -> Committer.cleanUp(job, fileSystems));
            ThreadWorkers workers = opened.add(new ThreadWorkers(job, fileSystems, directory));
            JobRun run = new JobRun(job, 1, workers, fileSystems);
            printer.started(id);
            workers.start(run.conductor());
            run.prepare();
            CompletableFuture<JobReport> followed =
                    Futures.supply(work -> Threads.start("printer", work), () -> printer.follow(run.bulletin()));
            run.bulletin().announce(run.runToEnd());
            return Futures.await(followed);
        }
    }

    /** Tasks look for the files of {@code -files} in their working directory, which here is the user's own. */
    private static void linkFiles(UserFiles files, Resources opened) throws IOException {
        for (UserFiles.Entry file : files.entries()) {
            if (!file.isLocal() || file.kind() == Attachment.Kind.ARCHIVE) {
                throw new BadInputException("A local job takes no archives, and only local files: not " + file.path()
                        + ". Unpack or fetch it first.");
            }
            Path link = Path.of(file.name());
            if (file.kind() == Attachment.Kind.FILE
                    && !(Files.exists(link) && Files.isSameFile(link, file.localPath()))) {
                Files.createSymbolicLink(link, file.localPath());
                opened.add(() -> Files.delete(link));
            }
        }
    }
}
