package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.EventThread;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.OwnerIdentity;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Addresses;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.mapreduce.engine.report.HistoryFiles;
import org.minihadoop.mapreduce.engine.submission.JobLookup;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The daemon behind {@code mapred historyserver}. */
public final class HistoryServer implements Daemon {
    public static final String ADDRESS_KEY = "mapreduce.jobhistory.address";

    private static final int LOOK_UPS_AT_ONCE = 4;
    private static final Duration BETWEEN_SWEEPS = Duration.ofHours(1);
    private static final Logger LOG = LoggerFactory.getLogger(HistoryServer.class);

    private final Resources opened;
    private final InetSocketAddress address;

    private HistoryServer(Resources opened, InetSocketAddress address) {
        this.opened = opened;
        this.address = address;
    }

    public static HistoryServer start(Settings settings, DaemonContext context) throws IOException {
        ListenAddress where = ListenAddress.from(settings, ADDRESS_KEY, "127.0.0.1:10020");
        ClusterSecret secret = ClusterSecret.load(settings);
        Duration maxAge =
                settings.positiveDuration("mapreduce.jobhistory.max-age-ms", TimeUnit.MILLISECONDS, Duration.ofDays(7));
        return Resources.open(opened -> {
            ExecutorService lookUps = Threads.pool("history", LOOK_UPS_AT_ONCE);
            opened.add(() -> Threads.stop(lookUps));
            Identity owner = ownerOf(settings, secret);
            FileSystems fileSystems = opened.add(new FileSystems(settings, owner));
            FinishedJobs jobs = opened.add(new FinishedJobs(new JobLookup(settings, owner, fileSystems)));
            RpcService service = HistoryService.of(jobs, lookUps);
            HistoryFiles files = new HistoryFiles(settings, fileSystems);
            opened.add(new EventThread("history-sweeper", context.onFatalError()))
                    .every(
                            maxAge.compareTo(BETWEEN_SWEEPS) < 0 ? maxAge : BETWEEN_SWEEPS,
                            () -> sweep(files, context.clock().millis() - maxAge.toMillis()));
            Network network = opened.add(new Network("history", 1));
            return new HistoryServer(
                    opened,
                    network.serve(where, CallerCheck.from(settings, secret, context.clock()), List.of(service)));
        });
    }

    public InetSocketAddress address() {
        return address;
    }

    @Override
    public CompletableFuture<Void> ready() {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void close() throws IOException {
        opened.close();
    }

    private static Identity ownerOf(Settings settings, ClusterSecret secret) {
        String resourceManager = Addresses.format(YarnProtocols.Port.CLIENT.address(settings));
        String nameNode = Location.parse(settings.string(FileSystems.DEFAULT_KEY, "file:///"))
                .authority();
        Identity atYarn = OwnerIdentity.towards(resourceManager, TokenKind.YARN_USER, secret);
        Identity atDfs = OwnerIdentity.towards(nameNode, TokenKind.DFS_USER, secret);
        return new Identity(atYarn.user(), atYarn.credentials().with(atDfs.credentials()));
    }

    private static void sweep(HistoryFiles files, long oldestKeptMillis) {
        try {
            files.deleteOlderThan(oldestKeptMillis);
        } catch (IOException e) {
            LOG.warn(
                    "Old history files are left until the next sweep: {}",
                    ClusterException.from(e).getMessage());
        }
    }
}
