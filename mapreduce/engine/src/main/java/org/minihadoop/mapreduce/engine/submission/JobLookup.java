package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.Login;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.mapreduce.engine.id.JobId;
import org.minihadoop.mapreduce.engine.protocol.UserProtocol;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationFilter;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;

/** Finds any job by its id: at its master while it runs, and in its history file afterwards. */
public final class JobLookup implements AutoCloseable {
    /** A master that was asked to end its job, and has not after so long, is killed with its application. */
    private static final Duration LONGEST_ORDERLY_END = Duration.ofSeconds(5);

    private final Identity identity;
    private final YarnClient cluster;
    private final HistoryFiles history;

    public JobLookup(Settings settings, Identity identity, FileSystems fileSystems) {
        this.identity = identity;
        this.cluster = new YarnClient(settings, identity);
        this.history = new HistoryFiles(settings, fileSystems);
    }

    /** The applications of jobs, those that have ended too if {@code all}. */
    public List<ApplicationReport> list(boolean all) throws IOException {
        ApplicationFilter filter =
                new ApplicationFilter(Set.of(), Set.of(ClusterSubmission.APPLICATION_TYPE), Set.of());
        return cluster.list(filter).stream()
                .filter(application -> all || !application.state().hasEnded())
                .sorted(Comparator.comparing(ApplicationReport::id))
                .toList();
    }

    public Optional<JobReport> find(JobId job) throws IOException {
        Optional<ApplicationReport> application = cluster.find(job.application());
        if (application.isEmpty() || application.get().state().hasEnded()) {
            return findEnded(job);
        }
        if (application.get().state() == ApplicationState.RUNNING) {
            try (UserProtocol master = masterOf(application.get())) {
                return Optional.of(master.report());
            } catch (ClusterException unanswered) {
                // It has just ended, or is Hadoop's, or takes no calls from here. The ResourceManager knows a little.
            }
        }
        Optional<JobReport> ended = findEnded(job);
        return ended.isPresent() ? ended : application.map(report -> JobReport.of(JobInfo.of(report), report));
    }

    /** Empty for a job that is unknown or has not ended. */
    public Optional<JobReport> findEnded(JobId job) throws IOException {
        Optional<ApplicationReport> application = cluster.find(job.application());
        if (application.isEmpty()) {
            return history.findOfAnyUser(job);
        }
        return application.get().state().hasEnded()
                ? Optional.of(history.reportOfEnded(JobInfo.of(application.get()), application.get()))
                : Optional.empty();
    }

    /** Asks the job's master first, since that leaves a history and no temporary files. */
    public void kill(JobId job) throws IOException {
        ApplicationReport application = cluster.report(job.application());
        if (application.state() == ApplicationState.RUNNING) {
            try (UserProtocol master = masterOf(application)) {
                master.kill();
                master.follow(LONGEST_ORDERLY_END, Integer.MAX_VALUE);
            } catch (ClusterException unanswered) {
                // The ResourceManager can do it too.
            }
        }
        cluster.kill(job.application());
    }

    @Override
    public void close() {
        cluster.close();
    }

    private UserProtocol masterOf(ApplicationReport application) {
        return new UserProtocol(application.master(), Login.byName(identity.user()));
    }
}
