package org.minihadoop.mapreduce.engine.submission;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.minihadoop.common.security.Login;
import org.minihadoop.mapreduce.engine.protocol.UserProtocol;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.report.JobInfo;
import org.minihadoop.mapreduce.engine.report.JobReport;
import org.minihadoop.yarn.client.YarnClient;
import org.minihadoop.yarn.protocol.ApplicationReport;
import org.minihadoop.yarn.protocol.ApplicationState;
import org.minihadoop.yarn.protocol.MasterAddress;

/** Follows a submitted job to its end, from one master to the next. */
final class JobFollower {
    /** Between tries at a master that does not answer, while the ResourceManager still believes in it. */
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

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
                Optional<JobReport> last = followMaster(application.master(), login);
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
    private Optional<JobReport> followMaster(MasterAddress address, Login login) {
        JobReport last = null;
        try (UserProtocol master = new UserProtocol(address, login)) {
            last = printer.follow(master);
            master.leave();
        } catch (IOException gone) {
            // It may exit as soon as it hears that we leave. Otherwise the ResourceManager knows what became of it.
        }
        return Optional.ofNullable(last);
    }
}
