package org.minihadoop.yarn.nodemanager.link;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeSession;
import org.minihadoop.yarn.heartbeat.NodeTrackerClient;
import org.minihadoop.yarn.nodemanager.containers.ContainerManager;
import org.minihadoop.yarn.nodemanager.containers.News;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a node registered, for as long as it takes and whoever restarts. One thread reports, the moment that there is
 * news and otherwise at each heartbeat, and another waits for each session's orders.
 */
public final class ResourceManagerLink implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ResourceManagerLink.class);
    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 1000;
    private static final Duration LONGEST_FAREWELL = Duration.ofSeconds(1);

    private final NodeTrackerClient tracker;
    private final NodeProfile profile;
    private final ContainerManager containers;
    private final Consumer<Throwable> onFatalError;
    private final Duration heartbeat;
    private final CompletableFuture<Void> registered = new CompletableFuture<>();
    private final Semaphore wakeUps = new Semaphore(0);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread reporter;
    private volatile @Nullable NodeSession session;
    private volatile @Nullable Thread orderThread;
    private int failures;

    public ResourceManagerLink(
            Settings settings, NodeProfile profile, ContainerManager containers, Consumer<Throwable> onFatalError)
            throws IOException {
        this.heartbeat = settings.positiveDuration(
                "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", MILLISECONDS, Duration.ofSeconds(3));
        this.tracker =
                new NodeTrackerClient(YarnProtocols.Port.TRACKER.address(settings), ClusterSecret.load(settings));
        this.profile = profile;
        this.containers = containers;
        this.onFatalError = onFatalError;
        containers.onNews(wakeUps::release);
        this.reporter = start("nodemanager-reporter", this::reportUntilClosed);
    }

    public CompletableFuture<Void> registered() {
        return registered;
    }

    /** Sends the last news and signs off, if the ResourceManager is there to hear it. */
    @Override
    public void close() {
        closed.countDown();
        wakeUps.release();
        try {
            reporter.join(LONGEST_FAREWELL.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        tracker.close();
        Threads.join(reporter);
        Optional.ofNullable(orderThread).ifPresent(Threads::join);
    }

    private void reportUntilClosed() throws InterruptedException, ClusterException {
        while (isOpen()) {
            wakeUps.drainPermits();
            long waitMillis = tryToReport();
            if (isOpen()) {
                wakeUps.tryAcquire(waitMillis, MILLISECONDS);
            }
        }
        NodeSession last = session;
        try {
            if (last != null) {
                update(last);
                tracker.unregister(last);
            }
        } catch (IOException e) {
            LOG.info("Stopping without signing off: {}", e.getMessage());
        }
    }

    /** Returns how long the next report may wait. */
    private long tryToReport() throws ClusterException {
        try {
            NodeSession current = session;
            if (current == null) {
                register();
            } else {
                update(current);
            }
            failures = 0;
            return heartbeat.toMillis();
        } catch (IOException e) {
            ClusterException failure = ClusterException.from(e);
            if (failure.is(ErrorCode.NODE_NOT_REGISTERED)) {
                session = null;
                return 0;
            }
            if (failure.is(ErrorCode.ACCESS_DENIED) || failure.is(ErrorCode.INVALID_TOKEN)) {
                throw new ClusterException(
                        failure.code(), "The ResourceManager refuses this NodeManager. " + failure.getMessage());
            }
            if (failures++ == 0) {
                LOG.info("Waiting for the ResourceManager. {}", failure.getMessage());
            }
            // Daemons that start together should meet at once, and a long absence should cost nothing.
            return Math.min(FIRST_PAUSE_MILLIS * (1 + failures / 100) * (1 + failures / 100), LONGEST_PAUSE_MILLIS);
        }
    }

    private void register() throws IOException {
        News everything = containers.everything();
        NodeSession fresh = tracker.register(profile.registration(containers.applications(), everything));
        containers.acknowledge(everything);
        session = fresh;
        orderThread = start("nodemanager-orders", () -> takeOrders(fresh));
        LOG.info("Registered as {} with {}", profile.id(), profile.capacity());
        registered.complete(null);
    }

    private void update(NodeSession current) throws IOException {
        News news = containers.news();
        tracker.update(current, profile.update(news));
        containers.acknowledge(news);
    }

    private void takeOrders(NodeSession own) throws InterruptedException {
        OrderTaker taker = new OrderTaker(containers, this::giveUp);
        long received = 0;
        while (isOpen() && own.equals(session)) {
            try {
                List<NodeOrder> orders = tracker.awaitOrders(own, received);
                received += orders.size();
                orders.forEach(taker::carryOut);
            } catch (IOException e) {
                // This call is the first to learn that the ResourceManager has gone. The reporter sorts out why.
                wakeUps.release();
                if (closed.await(10 * FIRST_PAUSE_MILLIS, MILLISECONDS)) {
                    return;
                }
            }
        }
    }

    /** The process may exit as soon as it is told, so the containers must have ended first. */
    private void giveUp(Throwable reason) {
        try {
            containers.close();
        } catch (IOException e) {
            reason.addSuppressed(e);
        }
        registered.completeExceptionally(reason);
        onFatalError.accept(reason);
    }

    private boolean isOpen() {
        return closed.getCount() > 0;
    }

    private Thread start(String name, Loop loop) {
        return Threads.start(name, () -> {
            try {
                loop.run();
            } catch (InterruptedException | ClusterException | RuntimeException | Error failure) {
                giveUp(failure);
            }
        });
    }

    private interface Loop {
        void run() throws InterruptedException, ClusterException;
    }
}
