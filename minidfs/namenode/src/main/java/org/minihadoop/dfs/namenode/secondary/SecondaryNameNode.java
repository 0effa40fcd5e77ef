package org.minihadoop.dfs.namenode.secondary;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.DirectoryLock;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;
import org.minihadoop.dfs.namenode.metadata.CheckpointConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a verified copy of the NameNode's image, and follows its edit log. It listens on no port. */
public final class SecondaryNameNode implements Daemon {
    private static final Logger LOG = LoggerFactory.getLogger(SecondaryNameNode.class);

    private final Resources resources;
    private final Mirror mirror;
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private volatile boolean isClosing;
    private String lastComplaint = "";

    private SecondaryNameNode(Settings settings, DaemonContext context, Resources resources) throws IOException {
        this.resources = resources;
        Path root = KeptCopy.root(settings);
        Duration interval =
                settings.positiveDuration("minihadoop.secondary.follow.interval", SECONDS, Duration.ofSeconds(1));
        context.storage().createDirectories(root);
        resources.add(DirectoryLock.acquire(root));
        Primary primary = new Primary(NameNodeAddress.from(settings).address(), ClusterSecret.load(settings));
        this.mirror = resources.add(new Mirror(primary, root, CheckpointConfig.from(settings), context));
        EventThread thread = resources.add(new EventThread("secondary", context.onFatalError()));
        resources.add(primary);
        thread.execute(this::step);
        thread.every(interval, this::step);
    }

    public static SecondaryNameNode start(Settings settings, DaemonContext context) throws IOException {
        return Resources.open(resources -> new SecondaryNameNode(settings, context, resources));
    }

    /** Completes once it holds a whole copy. */
    @Override
    public CompletableFuture<Void> ready() {
        return ready;
    }

    @Override
    public void close() throws IOException {
        isClosing = true;
        resources.close();
    }

    private void step() {
        try {
            stepOrReset();
            lastComplaint = "";
            ready.complete(null);
        } catch (IOException e) {
            String complaint = ClusterException.from(e).getMessage();
            if (!isClosing && !complaint.equals(lastComplaint)) {
                LOG.warn("Cannot follow the NameNode, and will keep trying: {}", complaint);
            }
            lastComplaint = complaint;
        }
    }

    /** A log whose write has failed must not be written to again. */
    private void stepOrReset() throws IOException {
        try {
            mirror.step();
        } catch (IOException e) {
            try (mirror) {
                throw e;
            }
        }
    }
}
