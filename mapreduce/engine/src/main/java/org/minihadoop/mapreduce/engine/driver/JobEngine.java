package org.minihadoop.mapreduce.engine.driver;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.api.Engine;
import org.minihadoop.mapreduce.api.JobFiles;
import org.minihadoop.mapreduce.api.JobPlan;
import org.minihadoop.mapreduce.api.JobResult;
import org.minihadoop.mapreduce.engine.local.LocalJob;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.mapreduce.engine.stored.StoredPath;
import org.minihadoop.mapreduce.engine.submission.ClusterSubmission;
import org.minihadoop.mapreduce.engine.submission.ProgressPrinter;
import org.minihadoop.mapreduce.engine.task.PreparedJob;
import org.minihadoop.mapreduce.engine.typed.ClusterFiles;
import org.minihadoop.mapreduce.engine.typed.JobPreparation;

/** Runs one user's jobs, on the cluster or locally as their settings say. Any thread may call it. */
public final class JobEngine implements Engine, Closeable {
    private enum Framework {
        YARN,
        LOCAL
    }

    private final Settings settings;
    private final Identity identity;
    private final PrintStream progress;
    private final FileSystems fileSystems;

    public JobEngine(Settings settings, Identity identity, PrintStream progress) {
        this.settings = settings;
        this.identity = identity;
        this.progress = progress;
        this.fileSystems = new FileSystems(settings, identity);
    }

    @Override
    public JobResult run(JobPlan plan) throws IOException {
        JobReport report =
                run(settings.with(plan.settings()), () -> JobPreparation.prepare(plan, settings, fileSystems));
        return new JobResult(report.info().id().toString(), report.counters().groups());
    }

    /**
     * Runs a job of any front to its end, printing its progress and counters.
     *
     * @param preparation checks and splits the job, while the cluster is being asked for an id
     * @throws IOException if the job is refused, fails or is killed
     */
    public JobReport run(Settings jobSettings, Futures.Work<PreparedJob> preparation) throws IOException {
        ProgressPrinter printer = new ProgressPrinter(progress);
        JobReport report;
        if (runsLocally(jobSettings)) {
            report = LocalJob.run(checked(preparation.run()), identity.user(), fileSystems, printer);
        } else {
            try (ClusterSubmission submission = new ClusterSubmission(jobSettings, identity, fileSystems)) {
                report = submission.run(checked(preparation.run()), printer);
            }
        }
        printer.conclude(report);
        return report;
    }

    public FileSystems fileSystems() {
        return fileSystems;
    }

    @Override
    public Optional<String> setting(String key) {
        return settings.optional(key);
    }

    @Override
    public JobFiles files() {
        return new ClusterFiles(fileSystems);
    }

    @Override
    public void close() throws IOException {
        fileSystems.close();
    }

    private PreparedJob checked(PreparedJob job) throws IOException {
        if (job.output().isPresent()
                && StoredPath.of(fileSystems, job.output().get()).exists()) {
            throw new ClusterException(
                    ErrorCode.FILE_EXISTS,
                    "Output directory " + job.output().get() + " already exists. Remove it or name another.");
        }
        return job;
    }

    public static boolean runsLocally(Settings settings) {
        boolean hasNoCluster = settings.string("fs.defaultFS", "").startsWith("file:");
        return settings.choice("mapreduce.framework.name", hasNoCluster ? Framework.LOCAL : Framework.YARN)
                == Framework.LOCAL;
    }
}
