package org.minihadoop.yarn.nodemanager.containers;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.CallerCheck;
import org.minihadoop.common.security.Claims;
import org.minihadoop.common.security.Token;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.yarn.nodemanager.launch.ContainerRequest;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.ExitStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.LaunchProtos;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.YarnProtocols;
import org.minihadoop.yarn.protocol.YarnTokens;
import org.minihadoop.yarn.wire.ContainerFailureProto;
import org.minihadoop.yarn.wire.ContainerIdProto;
import org.minihadoop.yarn.wire.ContainerIdsProto;
import org.minihadoop.yarn.wire.ContainerStatusesResponseProto;
import org.minihadoop.yarn.wire.NamedBytesProto;
import org.minihadoop.yarn.wire.StartContainersRequestProto;
import org.minihadoop.yarn.wire.StartContainersResponseProto;
import org.minihadoop.yarn.wire.StopContainersResponseProto;

/** Hadoop's ContainerManagementProtocol. A node token says who calls, and a container token what may be started. */
public final class ContainerService {
    private final ContainerManager containers;
    private final CallerCheck callerCheck;
    private final List<NamedBytesProto> serviceMetadata;
    private final CompletableFuture<NodeId> self;

    /** {@code self} is known once the port is bound, which is before any master can hold a token for it. */
    public ContainerService(
            ContainerManager containers,
            CallerCheck callerCheck,
            Map<String, byte[]> serviceMetadata,
            CompletableFuture<NodeId> self) {
        this.containers = containers;
        this.callerCheck = callerCheck;
        this.serviceMetadata = LaunchProtos.toProto(serviceMetadata);
        this.self = self;
    }

    public RpcService rpc() {
        return RpcService.forTokens(YarnProtocols.CONTAINERS, TokenKind.NODE_MANAGER)
                .on("startContainers", StartContainersRequestProto.parser(), this::start)
                .on("stopContainers", ContainerIdsProto.parser(), this::stop)
                .on("getContainerStatuses", ContainerIdsProto.parser(), this::statuses);
    }

    private StartContainersResponseProto start(Caller caller, StartContainersRequestProto request) throws IOException {
        StartContainersResponseProto.Builder reply =
                StartContainersResponseProto.newBuilder().addAllServiceMetadata(serviceMetadata);
        for (StartContainersRequestProto.Start start : request.getStartsList()) {
            Claims claims = Claims.decode(start.getToken().getIdentifier().toByteArray());
            ContainerIdProto id = IdProtos.toProto(YarnTokens.grantOf(claims).id());
            try {
                startOne(caller, start);
                reply.addStarted(id);
            } catch (IOException | BadInputException refusal) {
                reply.addFailures(failure(id, refusal));
            }
        }
        return reply.build();
    }

    private void startOne(Caller caller, StartContainersRequestProto.Start start) throws IOException {
        Claims claims = callerCheck
                .secret()
                .verify(
                        Token.fromProto(start.getToken()),
                        TokenKind.CONTAINER,
                        callerCheck.clock().millis());
        Grant grant = YarnTokens.grantOf(claims);
        requireAccess(caller, grant.id());
        requireThisNode(grant.node());
        boolean wasStartedByFirstTry =
                caller.isRetry() && containers.status(grant.id()).isPresent();
        if (!wasStartedByFirstTry) {
            containers.start(new ContainerRequest(grant, claims.user(), LaunchProtos.fromProto(start.getLaunch())));
        }
    }

    private StopContainersResponseProto stop(Caller caller, ContainerIdsProto request) {
        StopContainersResponseProto.Builder reply = StopContainersResponseProto.newBuilder();
        for (ContainerIdProto id : request.getIdsList()) {
            try {
                containers
                        .find(statusOf(caller, id).id())
                        .ifPresent(container -> container.end(ExitStatus.KILLED_BY_MASTER, "Its master stopped it."));
                reply.addStopped(id);
            } catch (IOException refusal) {
                reply.addFailures(failure(id, refusal));
            }
        }
        return reply.build();
    }

    private ContainerStatusesResponseProto statuses(Caller caller, ContainerIdsProto request) {
        ContainerStatusesResponseProto.Builder reply = ContainerStatusesResponseProto.newBuilder();
        for (ContainerIdProto id : request.getIdsList()) {
            try {
                reply.addStatuses(ContainerProtos.toProto(statusOf(caller, id)));
            } catch (IOException refusal) {
                reply.addFailures(failure(id, refusal));
            }
        }
        return reply.build();
    }

    private ContainerStatus statusOf(Caller caller, ContainerIdProto proto) throws IOException {
        ContainerId id = IdProtos.fromProto(proto);
        requireAccess(caller, id);
        return containers
                .status(id)
                .orElseThrow(() -> new ClusterException(
                        ErrorCode.CONTAINER_NOT_FOUND, id + " has not been started on this node."));
    }

    /** Any attempt will do, since containers may pass from one master to the next. */
    private void requireAccess(Caller caller, ContainerId id) throws IOException {
        YarnTokens.NodeAccess access = YarnTokens.nodeAccessOf(caller.claims());
        requireThisNode(access.node());
        if (!access.attempt().application().equals(id.application())) {
            throw new ClusterException(
                    ErrorCode.ACCESS_DENIED, id + " does not belong to the caller, " + access.attempt() + ".");
        }
    }

    private void requireThisNode(NodeId node) throws ClusterException {
        if (!node.equals(self.getNow(null))) {
            throw new ClusterException(
                    ErrorCode.INVALID_TOKEN, "The token is for the node " + node + ", not this one.");
        }
    }

    private static ContainerFailureProto failure(ContainerIdProto id, Exception refusal) {
        ClusterException cause = ClusterException.from(refusal);
        // A stock client builds the exception that is named, and throws it only if it is one that it expects.
        ErrorCode code = switch (cause.code()) {
            case INVALID_TOKEN, INVALID_AUXILIARY_SERVICE, CONTAINER_NOT_FOUND -> cause.code();
            default -> ErrorCode.APPLICATION_REFUSED;
        };
        return ContainerFailureProto.newBuilder()
                .setId(id)
                .setCause(ContainerFailureProto.Cause.newBuilder()
                        .setExceptionName(code.exceptionName())
                        .setMessage(cause.getMessage()))
                .build();
    }
}
