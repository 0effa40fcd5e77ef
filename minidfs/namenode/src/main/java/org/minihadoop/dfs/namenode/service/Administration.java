package org.minihadoop.dfs.namenode.service;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.lookup.HostLists;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.editlog.EditLog;
import org.minihadoop.dfs.namenode.healing.BalanceRound;
import org.minihadoop.dfs.namenode.healing.Balancing;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.metadata.Checkpointer;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.namenode.trash.TrashEmptier;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.dfs.protocol.ServerDefaults;

/** The calls about the file system as a whole. */
public final class Administration {
    private final Core core;
    private final Settings settings;
    private final EditLog log;
    private final Checkpointer checkpointer;
    private final ServerDefaults defaults;

    public Administration(Core core, Settings settings, EditLog log, Checkpointer checkpointer) {
        this.core = core;
        this.settings = settings;
        this.log = log;
        this.checkpointer = checkpointer;
        this.defaults = new ServerDefaults(
                settings.size("dfs.blocksize", 128L << 20),
                settings.positiveInteger("dfs.replication", 3),
                TrashEmptier.interval(settings));
    }

    public static HostLists readHosts(Settings settings) throws IOException {
        return HostLists.read(settings, "dfs.hosts", "dfs.hosts.exclude");
    }

    public ServerDefaults serverDefaults() {
        return defaults;
    }

    public CompletableFuture<FsStats> stats() {
        return core.writer().ask(core.state().blocks()::stats);
    }

    public CompletableFuture<List<DataNodeInfo>> dataNodes(DataNodeFilter filter) {
        return core.writer().ask(() -> core.state().blocks().describe(filter));
    }

    /** Answers whether safe mode is on afterwards. */
    public CompletableFuture<Boolean> safeMode(Requester requester, SafeModeAction action) throws ClusterException {
        if (action != SafeModeAction.GET) {
            requester.user().requireSuperuser("change safe mode");
        }
        return core.writer().ask(() -> core.state().safeMode().act(action));
    }

    /** Needs no safe mode, as a checkpoint does not stop writes. */
    public CompletableFuture<Image> saveNamespace(Requester requester) throws ClusterException {
        requester.user().requireSuperuser("save the namespace");
        return checkpointer.checkpoint();
    }

    /** Answers with the new segment's first txid. */
    public CompletableFuture<Long> rollEdits(Requester requester) throws ClusterException {
        requester.user().requireSuperuser("roll the edit log");
        return Futures.supply(core.walks(), log::roll);
    }

    /** Reads the hosts files again. */
    public CompletableFuture<Void> refreshNodes(Requester requester) throws ClusterException {
        requester.user().requireSuperuser("refresh the nodes");
        return Futures.supply(core.walks(), () -> readHosts(settings))
                .thenCompose(
                        hosts -> core.writer().tell(() -> core.state().blocks().setHosts(hosts)));
    }

    /** Starts a round once the last has ended. Answers with nothing if that is taking long: the caller asks again. */
    public CompletableFuture<Optional<BalanceRound>> balance(Requester requester, double threshold)
            throws ClusterException {
        requester.user().requireSuperuser("balance the cluster");
        Balancing balancing = core.state().blocks().balancing();
        return core.change(waited -> {
            if (core.state().safeMode().knowsEnoughToHeal() && balancing.isIdle()) {
                return Decision.unchanged(Optional.of(balancing.startRound(threshold)));
            }
            return waited.compareTo(Duration.ofSeconds(30)) > 0
                    ? Decision.unchanged(Optional.empty())
                    : Decision.notYet();
        });
    }
}
