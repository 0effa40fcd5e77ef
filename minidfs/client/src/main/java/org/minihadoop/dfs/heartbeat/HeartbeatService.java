package org.minihadoop.dfs.heartbeat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.heartbeat.wire.AdmissionProto;
import org.minihadoop.dfs.heartbeat.wire.CommandPollProto;
import org.minihadoop.dfs.heartbeat.wire.DataNodeCommandsProto;
import org.minihadoop.dfs.heartbeat.wire.InventoryPageProto;
import org.minihadoop.dfs.heartbeat.wire.NodeHeartbeatProto;
import org.minihadoop.dfs.heartbeat.wire.ReceiptProto;
import org.minihadoop.dfs.heartbeat.wire.RegistrationProto;
import org.minihadoop.dfs.heartbeat.wire.ReplicaEventsProto;

/** Serves a {@link DataNodeHost} over RPC, to holders of the cluster secret alone. */
public final class HeartbeatService {
    static final String PROTOCOL = "org.minihadoop.dfs.Heartbeat";

    private final DataNodeHost host;

    private HeartbeatService(DataNodeHost host) {
        this.host = host;
    }

    public static RpcService of(DataNodeHost host) {
        HeartbeatService service = new HeartbeatService(host);
        return RpcService.forTokens(PROTOCOL, TokenKind.DAEMON)
                .onAsync("register", RegistrationProto.parser(), service::register)
                .on("heartbeat", NodeHeartbeatProto.parser(), service::heartbeat)
                .onAsync("inventory", InventoryPageProto.parser(), service::inventory)
                .onAsync("report", ReplicaEventsProto.parser(), service::report)
                .onAsync("commands", CommandPollProto.parser(), service::commands);
    }

    private CompletableFuture<AdmissionProto> register(Caller caller, RegistrationProto request) throws IOException {
        return host.register(HeartbeatWire.decode(request))
                .thenApply(admission -> AdmissionProto.newBuilder()
                        .setSession(admission.session())
                        .setClusterId(admission.clusterId())
                        .setBlockPoolId(admission.blockPoolId())
                        .build());
    }

    private ReceiptProto heartbeat(Caller caller, NodeHeartbeatProto request) throws IOException {
        host.heartbeat(request.getSession(), HeartbeatWire.decode(request.getUsage()));
        return ReceiptProto.getDefaultInstance();
    }

    private CompletableFuture<ReceiptProto> inventory(Caller caller, InventoryPageProto request) throws IOException {
        List<ReplicaReport> replicas =
                request.getReplicasList().stream().map(HeartbeatWire::decode).toList();
        InventoryPage page = new InventoryPage(request.getFirstId(), request.getLastId(), replicas);
        return receipt(host.inventory(request.getSession(), page));
    }

    private CompletableFuture<ReceiptProto> report(Caller caller, ReplicaEventsProto request) throws IOException {
        host.heartbeat(request.getSession(), HeartbeatWire.decode(request.getUsage()));
        List<ReplicaEvent> events =
                request.getEventsList().stream().map(HeartbeatWire::decode).toList();
        return receipt(host.report(request.getSession(), events));
    }

    private CompletableFuture<DataNodeCommandsProto> commands(Caller caller, CommandPollProto request)
            throws IOException {
        return host.commands(request.getSession(), request.getReceived())
                .thenApply(commands -> DataNodeCommandsProto.newBuilder()
                        .addAllCommands(
                                commands.stream().map(HeartbeatWire::encode).toList())
                        .build());
    }

    private static CompletableFuture<ReceiptProto> receipt(CompletableFuture<Void> done) {
        return done.thenApply(nothing -> ReceiptProto.getDefaultInstance());
    }
}
