package org.minihadoop.yarn.resourcemanager.service;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.protocol.AttemptId;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.MasterAddress;
import org.minihadoop.yarn.protocol.MasterProtos;
import org.minihadoop.yarn.protocol.MasterRegistration;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.ResourceKinds;
import org.minihadoop.yarn.protocol.ResourceRequest;
import org.minihadoop.yarn.protocol.Verdict;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.resourcemanager.applications.AllocateCall;
import org.minihadoop.yarn.wire.AllocateRequestProto;
import org.minihadoop.yarn.wire.AllocateResponseProto;
import org.minihadoop.yarn.wire.ContainerIdProto;
import org.minihadoop.yarn.wire.FinishMasterRequestProto;
import org.minihadoop.yarn.wire.FinishMasterResponseProto;
import org.minihadoop.yarn.wire.HurryAllocateRequestProto;
import org.minihadoop.yarn.wire.NodeTokenProto;
import org.minihadoop.yarn.wire.NothingProto;
import org.minihadoop.yarn.wire.RegisterMasterRequestProto;
import org.minihadoop.yarn.wire.RegisterMasterResponseProto;
import org.minihadoop.yarn.wire.ResourceRequestProto;

/** ApplicationMasterProtocol, and our own call that cuts a held allocate short. */
public final class MasterService {
    private final EventLoop loop;
    private final YarnTokens tokens;

    private MasterService(EventLoop loop, YarnTokens tokens) {
        this.loop = loop;
        this.tokens = tokens;
    }

    public static RpcService of(EventLoop loop, YarnTokens tokens) {
        MasterService calls = new MasterService(loop, tokens);
        return RpcService.forTokens(YarnProtocols.MASTER, TokenKind.APPLICATION_MASTER)
                .onAsync("registerApplicationMaster", RegisterMasterRequestProto.parser(), calls::register)
                .onAsync("allocate", AllocateRequestProto.parser(), calls::allocate)
                .onAsync("hurryAllocate", HurryAllocateRequestProto.parser(), calls::hurry)
                .onAsync("finishApplicationMaster", FinishMasterRequestProto.parser(), calls::finish);
    }

    private CompletableFuture<RegisterMasterResponseProto> register(Caller caller, RegisterMasterRequestProto request)
            throws IOException {
        refuseIf(request.getPlacementConstraintsCount() > 0, "Placement constraints");
        AttemptId attempt = YarnTokens.attemptOf(caller.claims());
        MasterAddress address = new MasterAddress(request.getHost(), request.getRpcPort(), request.getTrackingUrl());
        return loop.call(manager -> {
            MasterRegistration registration =
                    manager.masters().register(attempt, address, containerIds(request.getHeldList()));
            RegisterMasterResponseProto.Builder reply = MasterProtos.toProto(registration)
                    .addAllNodeTokens(nodeTokens(caller, attempt, registration.earlierContainers()))
                    .addAllResourceKinds(ResourceKinds.toProto())
                    .addScheduledKinds(RegisterMasterResponseProto.ScheduledKind.MEMORY);
            if (manager.reports().queuePlan().countsCores()) {
                reply.addScheduledKinds(RegisterMasterResponseProto.ScheduledKind.CPU);
            }
            return reply.build();
        });
    }

    private CompletableFuture<AllocateResponseProto> allocate(Caller caller, AllocateRequestProto request)
            throws IOException {
        refuseIf(request.getContainerUpdatesCount() > 0, "Changes to running containers");
        refuseIf(request.getSchedulingRequestsCount() > 0, "Scheduling requests with placement constraints");
        AttemptId attempt = YarnTokens.attemptOf(caller.claims());
        AllocateCall call = new AllocateCall(
                request.getResponseId(),
                wishes(request),
                request.getProgress(),
                request.getTrackingUrl(),
                Duration.ofMillis(request.getWaitMillis()));
        return loop.hold(manager -> manager.masters().allocate(attempt, call))
                .thenApply(reply -> MasterProtos.toProto(reply.news())
                        .setResponseId(reply.responseId())
                        .setApplicationPriority(IdProtos.priority(reply.priority()))
                        .addAllNodeTokens(
                                nodeTokens(caller, attempt, reply.news().granted()))
                        .build());
    }

    private CompletableFuture<NothingProto> hurry(Caller caller, HurryAllocateRequestProto request) throws IOException {
        AttemptId attempt = YarnTokens.attemptOf(caller.claims());
        return loop.run(
                manager -> manager.masters().hurry(attempt, request.getResponseId()),
                NothingProto.getDefaultInstance());
    }

    private CompletableFuture<FinishMasterResponseProto> finish(Caller caller, FinishMasterRequestProto request)
            throws IOException {
        AttemptId attempt = YarnTokens.attemptOf(caller.claims());
        Verdict verdict = MasterProtos.fromProto(request);
        return loop.run(
                manager -> manager.masters().finish(attempt, verdict),
                FinishMasterResponseProto.newBuilder().setIsDone(true).build());
    }

    /** A node's token is the same each time, so it goes with every grant there and nobody need remember who has it. */
    private List<NodeTokenProto> nodeTokens(Caller caller, AttemptId attempt, List<Container> containers) {
        Set<NodeId> nodes = new HashSet<>();
        List<NodeTokenProto> protos = new ArrayList<>();
        for (Container container : containers) {
            if (nodes.add(container.node())) {
                Token token = tokens.forNode(caller.user(), new YarnTokens.NodeAccess(attempt, container.node()));
                protos.add(NodeTokenProto.newBuilder()
                        .setNode(IdProtos.toProto(container.node()))
                        .setToken(token.toProto())
                        .build());
            }
        }
        return protos;
    }

    private static AllocateCall.Wishes wishes(AllocateRequestProto request) {
        List<ResourceRequest> asks = new ArrayList<>();
        for (ResourceRequestProto ask : request.getAsksList()) {
            asks.add(ContainerProtos.fromProto(ask));
        }

        return new AllocateCall.Wishes(
                asks,
                containerIds(request.getReleasesList()),
                request.getBlacklist().getAdditionsList(),
                request.getBlacklist().getRemovalsList());
    }

    private static List<ContainerId> containerIds(List<ContainerIdProto> protos) {
        List<ContainerId> ids = new ArrayList<>();
        for (ContainerIdProto id : protos) {
            ids.add(IdProtos.fromProto(id));
        }
        return ids;
    }

    private static void refuseIf(boolean isAskedFor, String feature) throws ClusterException {
        if (isAskedFor) {
            throw new ClusterException(
                    ErrorCode.INVALID_RESOURCE_REQUEST, feature + " are not supported. Use plain resource requests.");
        }
    }
}
