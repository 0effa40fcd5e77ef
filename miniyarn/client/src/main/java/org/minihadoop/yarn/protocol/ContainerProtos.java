package org.minihadoop.yarn.protocol;

import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Token;
import org.minihadoop.yarn.wire.ContainerProto;
import org.minihadoop.yarn.wire.ContainerReportProto;
import org.minihadoop.yarn.wire.ContainerStateProto;
import org.minihadoop.yarn.wire.ContainerStatusProto;
import org.minihadoop.yarn.wire.GrantProto;
import org.minihadoop.yarn.wire.ResourceRequestProto;
import org.minihadoop.yarn.wire.ResourcesProto;

/** Converts containers, their statuses and requests for them to and from the wire. */
public final class ContainerProtos {
    private ContainerProtos() {}

    public static GrantProto toProto(Grant grant) {
        return GrantProto.newBuilder()
                .setId(IdProtos.toProto(grant.id()))
                .setNode(IdProtos.toProto(grant.node()))
                .setResources(IdProtos.toProto(grant.resources()))
                .setPriority(grant.priority())
                .setRequestId(grant.requestId())
                .setIsMaster(grant.isMaster())
                .build();
    }

    public static ContainerProto toProto(Container container) {
        Grant grant = container.grant();
        ContainerProto.Builder proto = ContainerProto.newBuilder()
                .setId(IdProtos.toProto(grant.id()))
                .setNode(IdProtos.toProto(grant.node()))
                .setResources(IdProtos.toProto(grant.resources()))
                .setPriority(IdProtos.priority(grant.priority()))
                .setRequestId(grant.requestId())
                .setNodeHttpAddress(container.nodeHttpAddress())
                .setToken(container.token().toProto());
        container.machine().ifPresent(machine -> proto.setMachine(NodeProtos.toProto(machine)));
        return proto.build();
    }

    public static ContainerStatusProto toProto(ContainerStatus status) {
        return ContainerStatusProto.newBuilder()
                .setId(IdProtos.toProto(status.id()))
                .setState(ContainerStateProto.valueOf(status.state().name()))
                .setExitStatus(status.exitStatus())
                .setDiagnostics(status.diagnostics())
                .build();
    }

    public static ContainerReportProto toProto(ContainerReport report) {
        return ContainerReportProto.newBuilder()
                .setId(IdProtos.toProto(report.grant().id()))
                .setNode(IdProtos.toProto(report.grant().node()))
                .setResources(IdProtos.toProto(report.grant().resources()))
                .setPriority(IdProtos.priority(report.grant().priority()))
                .setState(ContainerStateProto.valueOf(report.status().state().name()))
                .setExitStatus(report.status().exitStatus())
                .setDiagnostics(report.status().diagnostics())
                .setStartMillis(report.lifetime().startMillis())
                .setFinishMillis(report.lifetime().finishMillis())
                .setNodeHttpUrl(report.nodeHttpUrl())
                .setLogUrl(report.logUrl())
                .build();
    }

    public static ResourceRequestProto toProto(ResourceRequest request) {
        return ResourceRequestProto.newBuilder()
                .setPriority(IdProtos.priority(request.priority()))
                .setRequestId(request.requestId())
                .setPlace(request.place())
                .setResources(IdProtos.toProto(request.resources()))
                .setCount(request.count())
                .setRelaxLocality(request.relaxLocality())
                // Apache's scheduler files requests by this too, and expects to find it.
                .setExecution(ResourceRequestProto.Execution.getDefaultInstance())
                .build();
    }

    public static Grant fromProto(GrantProto grant) {
        return new Grant(
                IdProtos.fromProto(grant.getId()),
                IdProtos.fromProto(grant.getNode()),
                IdProtos.fromProto(grant.getResources()),
                grant.getPriority(),
                grant.getRequestId(),
                grant.getIsMaster());
    }

    public static Container fromProto(ContainerProto container) {
        Grant grant = new Grant(
                IdProtos.fromProto(container.getId()),
                IdProtos.fromProto(container.getNode()),
                IdProtos.fromProto(container.getResources()),
                container.getPriority().getValue(),
                container.getRequestId(),
                false);
        return new Container(
                grant,
                container.getNodeHttpAddress(),
                Token.fromProto(container.getToken()),
                container.hasMachine() ? Optional.of(NodeProtos.fromProto(container.getMachine())) : Optional.empty());
    }

    public static ContainerStatus fromProto(ContainerStatusProto status) {
        return new ContainerStatus(
                IdProtos.fromProto(status.getId()),
                ContainerState.valueOf(status.getState().name()),
                status.getExitStatus(),
                status.getDiagnostics());
    }

    /** A report does not say which request its container answered, nor whether it holds a master. */
    public static ContainerReport fromProto(ContainerReportProto report) {
        ContainerId id = IdProtos.fromProto(report.getId());
        Resource resources = IdProtos.fromProto(report.getResources());
        ContainerState state = ContainerState.valueOf(report.getState().name());
        return new ContainerReport(
                new Grant(
                        id,
                        IdProtos.fromProto(report.getNode()),
                        resources,
                        report.getPriority().getValue(),
                        -1,
                        false),
                new ContainerStatus(id, state, report.getExitStatus(), report.getDiagnostics()),
                new Lifetime(report.getStartMillis(), report.getFinishMillis()),
                report.getNodeHttpUrl(),
                report.getLogUrl());
    }

    /** Refuses a request for something that we do not schedule, rather than grant a container without it. */
    public static ResourceRequest fromProto(ResourceRequestProto request) {
        refuseNodeLabels(request.getNodeLabels());
        ResourceRequestProto.Execution execution = request.getExecution();
        if (execution.getIsEnforced() && execution.getType() == ResourceRequestProto.Execution.Type.OPPORTUNISTIC) {
            throw new BadInputException("Opportunistic containers are not supported. Ask for guaranteed ones.");
        }
        return new ResourceRequest(
                request.getPriority().getValue(),
                request.getRequestId(),
                request.getPlace(),
                requested(request.getResources()),
                request.getCount(),
                request.getRelaxLocality());
    }

    static Resource requested(ResourcesProto resources) {
        for (ResourcesProto.Amount amount : resources.getAmountsList()) {
            if (amount.getValue() != 0 && !ResourceKinds.isKnown(amount.getKind())) {
                throw new BadInputException("The resource type '" + amount.getKind()
                        + "' is not supported. Ask for memory and cores only.");
            }
        }
        return IdProtos.fromProto(resources);
    }

    static void refuseNodeLabels(String expression) {
        if (!expression.isBlank()) {
            throw new BadInputException("Node labels are not supported. Remove the expression '" + expression + "'.");
        }
    }
}
