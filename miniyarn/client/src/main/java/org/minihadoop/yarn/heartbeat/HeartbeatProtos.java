package org.minihadoop.yarn.heartbeat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.yarn.heartbeat.NodeUsage.ContainerUsage;
import org.minihadoop.yarn.protocol.ContainerProtos;
import org.minihadoop.yarn.protocol.IdProtos;
import org.minihadoop.yarn.protocol.NodeProtos;
import org.minihadoop.yarn.wire.NodeSessionProto;
import org.minihadoop.yarn.wire.NodeUpdateProto;
import org.minihadoop.yarn.wire.NodeUsageProto;
import org.minihadoop.yarn.wire.RegisterNodeRequestProto;

/** Converts what a node says of itself to and from the wire. */
final class HeartbeatProtos {
    private HeartbeatProtos() {}

    static NodeSessionProto toProto(NodeSession session) {
        return NodeSessionProto.newBuilder()
                .setNode(IdProtos.toProto(session.node()))
                .setNumber(session.number())
                .build();
    }

    static RegisterNodeRequestProto toProto(NodeRegistration registration) {
        return RegisterNodeRequestProto.newBuilder()
                .setNode(IdProtos.toProto(registration.node()))
                .setHttpAddress(registration.httpAddress())
                .setCapacity(IdProtos.toProto(registration.capacity()))
                .setMachine(NodeProtos.toProto(registration.machine()))
                .addAllApplications(registration.applications().stream()
                        .map(IdProtos::toProto)
                        .toList())
                .setState(toProto(registration.state()))
                .build();
    }

    static NodeUpdateProto toProto(NodeUpdate update) {
        NodeUpdateProto.Builder proto = NodeUpdateProto.newBuilder()
                .addAllStarted(
                        update.started().stream().map(ContainerProtos::toProto).toList())
                .addAllEnded(
                        update.ended().stream().map(ContainerProtos::toProto).toList())
                .setUsage(toProto(update.usage()));
        update.healthProblem().ifPresent(proto::setHealthProblem);
        return proto.build();
    }

    private static NodeUsageProto toProto(NodeUsage usage) {
        NodeUsageProto.Builder proto = NodeUsageProto.newBuilder()
                .setReceivedBytesPerSecond(usage.receivedBytesPerSecond())
                .setSentBytesPerSecond(usage.sentBytesPerSecond());
        for (ContainerUsage container : usage.containers()) {
            proto.addContainers(NodeUsageProto.Container.newBuilder()
                    .setId(IdProtos.toProto(container.id()))
                    .setUtilization(NodeProtos.toProto(container.utilization()))
                    .setDiskBytes(container.diskBytes()));
        }
        return proto.build();
    }

    static NodeSession fromProto(NodeSessionProto session) {
        return new NodeSession(IdProtos.fromProto(session.getNode()), session.getNumber());
    }

    static NodeRegistration fromProto(RegisterNodeRequestProto request) {
        return new NodeRegistration(
                IdProtos.fromProto(request.getNode()),
                request.getHttpAddress(),
                IdProtos.fromProto(request.getCapacity()),
                NodeProtos.fromProto(request.getMachine()),
                request.getApplicationsList().stream().map(IdProtos::fromProto).toList(),
                fromProto(request.getState()));
    }

    static NodeUpdate fromProto(NodeUpdateProto update) {
        return new NodeUpdate(
                update.getStartedList().stream().map(ContainerProtos::fromProto).toList(),
                update.getEndedList().stream().map(ContainerProtos::fromProto).toList(),
                update.hasHealthProblem() ? Optional.of(update.getHealthProblem()) : Optional.empty(),
                fromProto(update.getUsage()));
    }

    private static NodeUsage fromProto(NodeUsageProto usage) {
        List<ContainerUsage> containers = new ArrayList<>();
        for (NodeUsageProto.Container container : usage.getContainersList()) {
            containers.add(new ContainerUsage(
                    IdProtos.fromProto(container.getId()),
                    NodeProtos.fromProto(container.getUtilization()),
                    container.getDiskBytes()));
        }
        return new NodeUsage(containers, usage.getReceivedBytesPerSecond(), usage.getSentBytesPerSecond());
    }
}
