package org.minihadoop.yarn.nodemanager.logs;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.minihadoop.common.daemon.Clock;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.nodemanager.containers.ApplicationListener;
import org.minihadoop.yarn.nodemanager.disks.Cleaner;
import org.minihadoop.yarn.nodemanager.disks.NodeDirectories;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.NodeId;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Clears up after an application: its logs go into the DFS, or else stay here for a while, and its folders go. */
public final class LogCollector implements ApplicationListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LogCollector.class);
    private static final Duration BETWEEN_EXPIRIES = Duration.ofMinutes(10);

    private final LocalLogs logs;
    private final NodeDirectories directories;
    private final Clock clock;
    private final Duration localRetention;
    private final EventThread thread;

    public LogCollector(Settings settings, LocalLogs logs, CompletableFuture<NodeId> self, DaemonContext context) {
        this.logs = logs;
        this.directories = NodeDirectories.from(settings);
        this.clock = context.clock();
        this.localRetention =
                settings.positiveDuration("yarn.nodemanager.log.retain-seconds", SECONDS, Duration.ofHours(3));
        this.thread = new EventThread("nodemanager-logs", context.onFatalError());
    }

    /** Starts to remove old logs that were never collected. */
    public void expireLocalLogsExcept(Supplier<List<ApplicationId>> unfinished) {
        thread.every(Collections.min(List.of(localRetention, BETWEEN_EXPIRIES)), () -> {
            try {
                logs.removeEndedBefore(clock.millis() - localRetention.toMillis(), unfinished.get());
            } catch (IOException e) {
                LOG.warn("Cannot remove old logs: {}", ClusterException.from(e).getMessage());
            }
        });
    }

    @Override
    public void finished(ApplicationId application, String user) {
        thread.execute(() -> {
            logs.markEnd(application, clock.millis());
            directories.ofApplication(user, application).forEach(Cleaner::deleteNow);
        });
    }

    @Override
    public void close() {
        thread.close();
    }
}
