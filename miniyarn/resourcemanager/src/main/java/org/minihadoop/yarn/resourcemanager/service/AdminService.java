package org.minihadoop.yarn.resourcemanager.service;

import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.RefreshNodesRequestProto;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The two calls of Hadoop's administration protocol that we serve. They are for the cluster's owner alone. */
public final class AdminService {
    private static final Logger LOG = LoggerFactory.getLogger(AdminService.class);
    private static final NothingProto NOTHING = NothingProto.getDefaultInstance();

    private final EventLoop loop;
    private final SettingsFiles files;
    private final Executor blocking;

    private AdminService(EventLoop loop, SettingsFiles files, Executor blocking) {
        this.loop = loop;
        this.files = files;
        this.blocking = blocking;
    }

    public static RpcService of(EventLoop loop, SettingsFiles files, Executor blocking) {
        AdminService calls = new AdminService(loop, files, blocking);
        return RpcService.forUsers(YarnProtocols.ADMIN, TokenKind.YARN_USER)
                .onAsync("refreshQueues", NothingProto.parser(), calls::refreshQueues)
                .onAsync("refreshNodes", RefreshNodesRequestProto.parser(), calls::refreshNodes);
    }

    private CompletableFuture<NothingProto> refreshQueues(Caller caller, NothingProto request) throws ClusterException {
        admit(caller, "refresh the queues");
        return Futures.supply(blocking, files::readQueues)
                .thenCompose(plan -> loop.run(manager -> manager.clients().setQueues(plan), NOTHING));
    }

    private CompletableFuture<NothingProto> refreshNodes(Caller caller, RefreshNodesRequestProto request)
            throws ClusterException {
        admit(caller, "refresh the nodes");
        OptionalInt drainSeconds = drainSeconds(request);
        return Futures.supply(blocking, files::readHosts)
                .thenCompose(hosts -> loop.run(manager -> manager.nodes().setHosts(hosts, drainSeconds), NOTHING));
    }

    private static OptionalInt drainSeconds(RefreshNodesRequestProto request) {
        if (request.getManner() != RefreshNodesRequestProto.Manner.GRACEFUL) {
            return OptionalInt.of(0);
        }
        return request.hasTimeoutSeconds() ? OptionalInt.of(request.getTimeoutSeconds()) : OptionalInt.empty();
    }

    private static void admit(Caller caller, String action) throws ClusterException {
        if (!caller.principal().isClusterOwner()) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED,
                    caller.user() + " may not " + action + ". Ask the cluster's owner, "
                            + Identity.operatingSystemUser() + ".");
        }
        LOG.info("{} asked to {}", caller.user(), action);
    }
}
