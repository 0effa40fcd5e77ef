package org.minihadoop.yarn.protocol;

import java.util.Optional;
import org.minihadoop.yarn.wire.MachineProto;
import org.minihadoop.yarn.wire.NodeReportProto;
import org.minihadoop.yarn.wire.QueueReportProto;
import org.minihadoop.yarn.wire.UtilizationProto;

/** Converts reports on nodes and queues to and from the wire. */
public final class NodeProtos {
    private NodeProtos() {}

    public static MachineProto toProto(Machine machine) {
        return MachineProto.newBuilder()
                .setIdentity(machine.identity())
                .setRealCores(machine.realCores())
                .build();
    }

    public static UtilizationProto toProto(Utilization utilization) {
        return UtilizationProto.newBuilder()
                .setMemoryMegabytes(utilization.memoryMegabytes())
                .setCores(utilization.cores())
                .build();
    }

    public static NodeReportProto.State toProto(NodeState state) {
        return NodeReportProto.State.valueOf(state.name());
    }

    public static NodeReportProto toProto(NodeReport node) {
        NodeReportProto.Builder proto = NodeReportProto.newBuilder()
                .setId(IdProtos.toProto(node.id()))
                .setHttpAddress(node.httpAddress())
                .setRack(node.rack())
                .setState(toProto(node.state()))
                .setHealthReport(node.health().report())
                .setHealthReportMillis(node.health().reportMillis())
                .setCapacity(IdProtos.toProto(node.load().capacity()))
                .setUsed(IdProtos.toProto(node.load().used()))
                .setContainers(node.load().containers())
                .setContainersUtilization(toProto(node.load().utilization()));
        node.machine().ifPresent(machine -> proto.setMachine(toProto(machine)));
        return proto.build();
    }

    public static QueueReportProto toProto(QueueReport queue) {
        return QueueReportProto.newBuilder()
                .setName(queue.name())
                .setPath(queue.path())
                .setState(QueueReportProto.State.valueOf(queue.state().name()))
                .setCapacity(queue.shares().capacity())
                .setMaximumCapacity(queue.shares().maximumCapacity())
                .setCurrentCapacity(queue.shares().currentCapacity())
                .setIsPreemptionDisabled(queue.isPreemptionDisabled())
                .addAllChildren(
                        queue.children().stream().map(NodeProtos::toProto).toList())
                // Stock commands choose what to print by this name, and our queues are configured as that scheduler's.
                .setSchedulerType("CapacityScheduler")
                .build();
    }

    public static Machine fromProto(MachineProto machine) {
        return new Machine(machine.getIdentity(), machine.getRealCores());
    }

    public static Utilization fromProto(UtilizationProto utilization) {
        return new Utilization(utilization.getMemoryMegabytes(), utilization.getCores());
    }

    public static NodeState fromProto(NodeReportProto.State state) {
        return NodeState.valueOf(state.name());
    }

    public static NodeReport fromProto(NodeReportProto node) {
        return new NodeReport(
                IdProtos.fromProto(node.getId()),
                node.getHttpAddress(),
                node.getRack(),
                node.hasMachine() ? Optional.of(fromProto(node.getMachine())) : Optional.empty(),
                new NodeReport.Health(fromProto(node.getState()), node.getHealthReport(), node.getHealthReportMillis()),
                new NodeReport.Load(
                        IdProtos.fromProto(node.getCapacity()),
                        IdProtos.fromProto(node.getUsed()),
                        node.getContainers(),
                        fromProto(node.getContainersUtilization())));
    }

    public static QueueReport fromProto(QueueReportProto queue) {
        return new QueueReport(
                queue.hasPath() ? queue.getPath() : queue.getName(),
                QueueReport.State.valueOf(queue.getState().name()),
                new QueueReport.Shares(queue.getCapacity(), queue.getMaximumCapacity(), queue.getCurrentCapacity()),
                queue.getIsPreemptionDisabled(),
                queue.getChildrenList().stream().map(NodeProtos::fromProto).toList());
    }
}
