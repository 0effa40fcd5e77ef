package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.security.Login;
import org.minihadoop.mapreduce.engine.protocol.UserProtocol;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;

/** Follows a submitted job to its end, from one master to the next. */
final class JobFollower {
    /** Between tries at a master that does not answer, while the ResourceManager still believes in it. */
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(3);

    private final YarnClient cluster;
    private final HistoryFiles history;
    private final ProgressPrinter printer;

    JobFollower(YarnClient cluster, HistoryFiles history, ProgressPrinter printer) {
        this.cluster = cluster;
        this.history = history;
        this.printer = printer;
    }

    JobReport awaitEnd(JobInfo job, Login login) throws IOException {
        ApplicationReport application = cluster.report(job.id().application());
        int attempt = 1;
        while (!application.state().hasEnded()) {
            if (application.attempt() > attempt) {
                attempt = application.attempt();
                printer.notice("The job's master was lost. Master attempt " + attempt + " takes over.");
            }
            if (application.state() == ApplicationState.RUNNING) {
                Optional<JobReport> last = followMaster(application, login);
                if (last.isPresent()) {
                    return last.get();
                }
            }
            ApplicationReport next = cluster.awaitChange(application, BETWEEN_TRIES);
            if (next.state() == ApplicationState.ACCEPTED
                    && application.state() == ApplicationState.ACCEPTED
                    && next.diagnostics().equals(application.diagnostics())) {
                printer.notice(next.diagnostics());
            }
            application = next;
        }
        return history.reportOfEnded(job, application);
    }

    /** Empty if the master went away first. */
    private Optional<JobReport> followMaster(ApplicationReport application, Login login) {
        JobReport last = null;
        CountDownLatch over = new CountDownLatch(1);
        Threads.start("job-waits", () -> explainWaits(application, over));
        try (UserProtocol master = new UserProtocol(application.master(), login)) {
            last = printer.follow(master);
            master.leave();
        } catch (IOException gone) {
            // It may exit as soon as it hears that we leave. Otherwise the ResourceManager knows what became of it.
        } finally {
            over.countDown();
        }
        return Optional.ofNullable(last);
    }

    /** Only the ResourceManager knows why a running master gets no worker. */
    private void explainWaits(ApplicationReport application, CountDownLatch over) {
        try {
            while (!over.await(BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS)) {
                ApplicationReport now = cluster.report(application.id());
                if (now.state() == ApplicationState.RUNNING) {
                    printer.notice(now.diagnostics());
                }
            }
        } catch (IOException | InterruptedException e) {
            // The job goes on without the explanation, and its follower meets any lasting fault itself.
        }
    }
}
