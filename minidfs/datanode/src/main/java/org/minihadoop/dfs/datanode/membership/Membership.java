package org.minihadoop.dfs.datanode.membership;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.dfs.datanode.volume.NodeIdentity;
import org.minihadoop.dfs.heartbeat.Admission;
import org.minihadoop.dfs.heartbeat.NameNodeLink;
import org.minihadoop.dfs.heartbeat.Registration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps this node registered with the NameNode, through that one's late start and its restarts. */
public final class Membership implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
    private static final long QUICK_RETRY_MILLIS = 20;
    private static final int QUICK_RETRIES = 250;
    private static final long SLOW_RETRY_MILLIS = 500;

    private final LocalNode node;
    private final MembershipConfig config;
    private final ClusterSecret secret;
    private final Consumer<Throwable> onFatalError;
    private final CompletableFuture<Void> joined = new CompletableFuture<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread;
    private @Nullable NameNodeLink link;
    private int failuresInARow;

    /** Starts at once, on a thread of its own. */
    public Membership(LocalNode node, MembershipConfig config, ClusterSecret secret, Consumer<Throwable> onFatalError) {
        this.node = node;
        this.config = config;
        this.secret = secret;
        this.onFatalError = onFatalError;
        this.thread = Threads.start("datanode-reports", this::run);
    }

    /** Completes when the NameNode has the first inventory, and fails if it refuses this node. */
    public CompletableFuture<Void> joined() {
        return joined;
    }

    @Override
    public void close() {
        synchronized (this) {
            closed.countDown();
            if (link != null) {
                link.close();
            }
        }
        Threads.join(thread);
    }

    private void run() {
        try {
            do {
                runSession();
            } while (!closed.await(
                    failuresInARow < QUICK_RETRIES ? QUICK_RETRY_MILLIS : SLOW_RETRY_MILLIS, TimeUnit.MILLISECONDS));
        } catch (ClusterException | InterruptedException | RuntimeException fatal) {
            joined.completeExceptionally(fatal);
            onFatalError.accept(fatal);
        }
    }

    /** Throws only what no retry can mend. */
    private void runSession() throws ClusterException {
        try (NameNodeLink opened = connect()) {
            NameNodeLink.Session calls = opened.register(new Registration(
                    node.id(), node.usage(), node.volumes().identity().map(NodeIdentity::clusterId)));
            Admission admission = calls.admission();
            node.volumes().claim(new NodeIdentity(node.id().uuid(), admission.clusterId(), admission.blockPoolId()));
            new Session(opened, calls, node, config).run(this::onInventoryAccepted);
        } catch (IOException e) {
            ClusterException failure = ClusterException.from(e);
            if (failure.is(ErrorCode.NODE_REFUSED)
                    || failure.is(ErrorCode.INVALID_TOKEN)
                    || failure.is(ErrorCode.INTERNAL)) {
                throw failure;
            }
            if (failuresInARow++ == 0 && closed.getCount() > 0) {
                LOG.info("Waiting to register with the NameNode. {}", failure.getMessage());
            }
        }
    }

    private synchronized NameNodeLink connect() {
        NameNodeLink opened = new NameNodeLink(config.nameNode(), secret);
        if (closed.getCount() == 0) {
            opened.close();
        }
        link = opened;
        return opened;
    }

    private void onInventoryAccepted() {
        LOG.info(
                "The NameNode has the full report of DataNode {} at {}.",
                node.id().uuid(),
                node.id());
        failuresInARow = 0;
        joined.complete(null);
    }
}
