package org.minihadoop.dfs.namenode.balancer;

import com.google.protobuf.MessageLite;
import java.util.Optional;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.namenode.healing.BalanceRound;
import org.minihadoop.dfs.namenode.rpc.Calls;
import org.minihadoop.dfs.namenode.service.NameSystem;
import org.minihadoop.dfs.namenode.wire.BalanceReplyProto;
import org.minihadoop.dfs.namenode.wire.BalanceRequestProto;

/** The NameNode's side. */
public final class BalancerService {
    static final String PROTOCOL = "org.minihadoop.dfs.Balancer";

    private BalancerService() {}

    public static RpcService of(NameSystem names) {
        RpcService service = RpcService.forUsers(PROTOCOL, TokenKind.DFS_USER, TokenKind.DAEMON);
        new Calls(service, names.requesters())
                .later(
                        "balance",
                        BalanceRequestProto.parser(),
                        (who, request) -> names.administration()
                                .balance(who, request.getThresholdPercent() / 100)
                                .thenApply(BalancerService::reply));
        return service;
    }

    private static MessageLite reply(Optional<BalanceRound> round) {
        BalanceReplyProto.Builder reply = BalanceReplyProto.newBuilder();
        round.ifPresent(started -> reply.setBytesMoving(started.bytesMoving()).setBytesLeft(started.bytesLeft()));
        return reply.build();
    }
}
