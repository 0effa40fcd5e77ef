package org.minihadoop.mapreduce.history;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.minihadoop.common.daemon.Daemon;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.network.Network;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.common.settings.Settings;

/** The daemon behind {@code mapred historyserver}. */
public final class HistoryServer implements Daemon {
    public static final String ADDRESS_KEY = "mapreduce.jobhistory.address";

    private static final int LOOK_UPS_AT_ONCE = 4;

    private final Resources opened;
    private final InetSocketAddress address;

    private HistoryServer(Resources opened, InetSocketAddress address) {
        this.opened = opened;
        this.address = address;
    }

    public static HistoryServer start(Settings settings, DaemonContext context) throws IOException {
        ListenAddress where = ListenAddress.from(settings, ADDRESS_KEY, "127.0.0.1:10020");
        ClusterSecret secret = ClusterSecret.load(settings);
        return Resources.open(opened -> {
            ExecutorService lookUps = Threads.pool("history", LOOK_UPS_AT_ONCE);
            opened.add(() -> Threads.stop(lookUps));
            RpcService service = HistoryService.of(opened.add(new FinishedJobs(settings, secret)), lookUps);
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
}
