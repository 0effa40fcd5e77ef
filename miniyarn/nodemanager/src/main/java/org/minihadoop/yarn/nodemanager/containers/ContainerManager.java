package org.minihadoop.yarn.nodemanager.containers;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.nodemanager.launch.ContainerRequest;
import org.minihadoop.yarn.nodemanager.launch.Launcher;
import org.minihadoop.yarn.nodemanager.launch.RunningContainer;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and stops a node's containers. Any thread may call it, and only {@link #close} waits. */
public final class ContainerManager implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(ContainerManager.class);

    private final Launcher launcher;
    private final List<ApplicationListener> listeners;
    private final ContainerLedger ledger;
    private final Map<ContainerId, RunningContainer> running = new LinkedHashMap<>();
    private Runnable onNews = () -> {};
    private boolean isClosed;

    /** {@code leftApplications} are those whose folders an earlier run left, each with its user. */
    public ContainerManager(
            Launcher launcher, List<ApplicationListener> listeners, Map<ApplicationId, String> leftApplications) {
        this.launcher = launcher;
        this.listeners = listeners;
        this.ledger = new ContainerLedger(leftApplications);
    }

    public synchronized void onNews(Runnable listener) {
        onNews = listener;
    }

    public synchronized void start(ContainerRequest request) throws ClusterException {
        if (isClosed) {
            throw new ClusterException(ErrorCode.UNREACHABLE, "The NodeManager is shutting down.");
        }
        ledger.requireStartable(request.id());
        for (ApplicationListener listener : listeners) {
            listener.admit(request);
        }
        RunningContainer container = launcher.start(request);
        ledger.start(request.grant(), request.user());
        running.put(request.id(), container);
        container.ended().thenAccept(this::recordEnd);
        LOG.info(
                "Starting {} of {} with {}",
                request.id(),
                request.user(),
                request.grant().resources());
        onNews.run();
    }

    /** A container that is not here is reported as ended, and can no longer start. */
    public void stop(ContainerId id, int exitStatus, String diagnostics) {
        RunningContainer container;
        synchronized (this) {
            container = running.get(id);
            if (container == null) {
                recordEnd(ContainerStatus.ended(id, exitStatus, diagnostics));
                return;
            }
        }
        container.end(exitStatus, diagnostics);
    }

    public void finish(ApplicationId application) {
        Optional<String> user;
        synchronized (this) {
            user = ledger.finish(application);
        }
        List<RunningContainer> stragglers = running().stream()
                .filter(container -> container.grant().id().application().equals(application))
                .toList();
        endAll(stragglers, ExitStatus.KILLED_AFTER_APPLICATION_END, "Its application has ended.")
                .thenRun(() ->
                        user.ifPresent(name -> listeners.forEach(listener -> listener.finished(application, name))));
    }

    public synchronized Optional<ContainerStatus> status(ContainerId id) {
        return ledger.status(id);
    }

    public synchronized Optional<RunningContainer> find(ContainerId id) {
        return Optional.ofNullable(running.get(id));
    }

    public synchronized List<RunningContainer> running() {
        return List.copyOf(running.values());
    }

    public synchronized List<ApplicationId> applications() {
        return ledger.applications();
    }

    /** What the ResourceManager has not acknowledged. */
    public synchronized News news() {
        return ledger.news();
    }

    /** Every live container, and every end that a master may not have heard of. */
    public synchronized News everything() {
        return ledger.everything();
    }

    public synchronized void acknowledge(News news) {
        ledger.acknowledge(news);
    }

    public synchronized void forgetEnded(List<ContainerId> ids) {
        ledger.forgetEnded(ids);
    }

    /** Returns once no container's process is left. */
    @Override
    public void close() throws IOException {
        synchronized (this) {
            isClosed = true;
        }
        List<RunningContainer> last = running();
        Futures.await(endAll(last, ExitStatus.ABORTED, "Its NodeManager was stopped."));
        // The thread that ended them may not have got this far, and the node's last report is next.
        last.forEach(container -> recordEnd(container.ended().join()));
    }

    private static CompletableFuture<Void> endAll(
            List<RunningContainer> containers, int exitStatus, String diagnostics) {
        containers.forEach(container -> container.end(exitStatus, diagnostics));
        return Futures.all(containers.stream().map(RunningContainer::ended).toList());
    }

    private synchronized void recordEnd(ContainerStatus status) {
        ledger.end(status);
        onNews.run();
        if (running.remove(status.id()) != null) {
            LOG.info("{} ended with status {}. {}", status.id(), status.exitStatus(), status.diagnostics());
        }
    }
}
