package org.minihadoop.yarn.nodemanager.logs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.nodemanager.containers.ApplicationListener;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.NodeId;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves a finished application's logs into the DFS. Those that it cannot move stay here for a while. */
public final class LogCollector implements ApplicationListener, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(LogCollector.class);
    private static final Duration BETWEEN_EXPIRIES = Duration.ofMinutes(10);
    private static final Duration LONGEST_WAIT_AT_STOP = Duration.ofMillis(500);
    private static final int UPLOADS_AT_ONCE = 2;

    private final LocalLogs logs;
    private final CompletableFuture<NodeId> self;
    private final Clock clock;
    private final Duration localRetention;
    private final Optional<LogArchive> archive;
    private final ExecutorService uploads = Threads.pool("nodemanager-log-upload", UPLOADS_AT_ONCE);
    private final EventThread expiry;

    public LogCollector(Settings settings, LocalLogs logs, CompletableFuture<NodeId> self, DaemonContext context)
            throws IOException {
        this.logs = logs;
        this.self = self;
        this.clock = context.clock();
        this.localRetention =
                settings.positiveDuration("yarn.nodemanager.log.retain-seconds", SECONDS, Duration.ofHours(3));
        this.archive = LogArchive.from(settings);
        this.expiry = new EventThread("nodemanager-log-expiry", context.onFatalError());
    }

    /** Starts to remove old logs that were never collected. */
    public void expireLocalLogsExcept(Supplier<List<ApplicationId>> unfinished) {
        expiry.every(Collections.min(List.of(localRetention, BETWEEN_EXPIRIES)), () -> {
            try {
                logs.removeEndedBefore(clock.millis() - localRetention.toMillis(), unfinished.get());
            } catch (IOException e) {
                LOG.warn("Cannot remove old logs: {}", ClusterException.from(e).getMessage());
            }
        });
    }

    @Override
    public void finished(ApplicationId application, String user) {
        logs.markEnd(application, clock.millis());
        try {
            archive.ifPresent(target -> uploads.execute(() -> collect(application, user, target)));
        } catch (RejectedExecutionException stopping) {
            // They stay here, and are served after a restart.
        }
    }

    /** Takes no more uploads, and gives those under way this long. */
    public void finishUploads(Duration limit) {
        uploads.shutdown();
        try {
            uploads.awaitTermination(limit.toMillis(), MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The DFS may be stopping too, so an upload gets only a moment. Its logs are still served after a restart. */
    @Override
    public void close() throws IOException {
        expiry.close();
        finishUploads(LONGEST_WAIT_AT_STOP);
        uploads.shutdownNow();
        if (archive.isPresent()) {
            archive.get().close();
        }
        Threads.stop(uploads);
    }

    private void collect(ApplicationId application, String user, LogArchive target) {
        try {
            List<LogFile> files = logs.of(application);
            boolean isWorthKeeping =
                    files.stream().anyMatch(file -> file.header().length() > 0);
            if (isWorthKeeping) {
                target.store(application, user, self.join(), files);
            }
            logs.remove(application);
            if (isWorthKeeping) {
                target.expire(clock.millis());
            }
        } catch (IOException | BadInputException e) {
            LOG.warn(
                    "Cannot finish collecting the logs of {}: {}",
                    application,
                    ClusterException.from(e).getMessage());
        }
    }
}
