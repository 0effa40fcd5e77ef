package org.minihadoop.yarn.heartbeat;

import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.wire.AwaitOrdersRequestProto;
import org.minihadoop.yarn.wire.NodeSessionProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.RegisterNodeRequestProto;
import org.minihadoop.yarn.wire.UpdateNodeRequestProto;

/** Serves a {@link NodeTracker} to holders of the cluster secret. */
public final class NodeTrackerService {
    static final String PROTOCOL = "org.minihadoop.yarn.NodeTracker";

    private NodeTrackerService() {}

    public static RpcService of(NodeTracker tracker) {
        NothingProto nothing = NothingProto.getDefaultInstance();
        return RpcService.forTokens(PROTOCOL, TokenKind.DAEMON)
                .onAsync(
                        "register",
                        RegisterNodeRequestProto.parser(),
                        (caller, request) -> tracker.register(HeartbeatProtos.fromProto(request))
                                .thenApply(HeartbeatProtos::toProto))
                .onAsync(
                        "update",
                        UpdateNodeRequestProto.parser(),
                        (caller, request) -> tracker.update(
                                        HeartbeatProtos.fromProto(request.getSession()),
                                        HeartbeatProtos.fromProto(request.getUpdate()))
                                .thenApply(done -> nothing))
                .onAsync(
                        "awaitOrders",
                        AwaitOrdersRequestProto.parser(),
                        (caller, request) -> tracker.awaitOrders(
                                        HeartbeatProtos.fromProto(request.getSession()), request.getOrdersReceived())
                                .thenApply(OrderProtos::toProto))
                .onAsync(
                        "unregister",
                        NodeSessionProto.parser(),
                        (caller, request) -> tracker.unregister(HeartbeatProtos.fromProto(request))
                                .thenApply(done -> nothing));
    }
}
