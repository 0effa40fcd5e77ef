package org.minihadoop.dfs.namenode.balancer;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Identity;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;
import org.minihadoop.dfs.namenode.healing.BalanceRound;
import org.minihadoop.dfs.namenode.wire.BalanceReplyProto;
import org.minihadoop.dfs.namenode.wire.BalanceRequestProto;

/** What {@code hdfs balancer} runs. Stopping it at any time is safe: the NameNode finishes the moves under way. */
public final class Balancer {
    private static final int MAX_ROUNDS_WITHOUT_PROGRESS = 50;

    private Balancer() {}

    /**
     * Returns true once every node's share of its disk is within {@code thresholdPercent} points of the cluster's, and
     * false if no more replicas can be moved.
     */
    public static boolean run(
            Settings settings, Identity identity, double thresholdPercent, Consumer<BalanceRound> onRound)
            throws IOException {
        if (!(thresholdPercent > 0 && thresholdPercent <= 100)) {
            throw new BadInputException(
                    "The threshold is " + thresholdPercent + ", but must be a percentage above 0 and up to 100.");
        }
        InetSocketAddress address = NameNodeAddress.from(settings).address();
        BalanceRequestProto request = BalanceRequestProto.newBuilder()
                .setThresholdPercent(thresholdPercent)
                .build();
        try (RpcClient rpc = new RpcClient(
                RpcEndpoint.of("NameNode", address, BalancerService.PROTOCOL),
                identity.loginTo(address, TokenKind.DFS_USER))) {
            long leastLeft = Long.MAX_VALUE;
            for (int fruitless = 0; fruitless < MAX_ROUNDS_WITHOUT_PROGRESS; fruitless++) {
                BalanceReplyProto reply = rpc.call("balance", request, BalanceReplyProto.parser());
                if (reply.hasBytesLeft() && reply.getBytesLeft() == 0) {
                    return true;
                }
                if (reply.getBytesMoving() > 0) {
                    onRound.accept(new BalanceRound(reply.getBytesMoving(), reply.getBytesLeft()));
                }
                if (reply.hasBytesLeft() && reply.getBytesLeft() < leastLeft) {
                    leastLeft = reply.getBytesLeft();
                    fruitless = 0;
                }
            }
            return false;
        }
    }
}
