package org.minihadoop.yarn.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.minihadoop.yarn.wire.AllocateResponseProto;
import org.minihadoop.yarn.wire.AllocateResponseProto.Preemption;
import org.minihadoop.yarn.wire.ContainerProto;
import org.minihadoop.yarn.wire.ContainerStatusProto;
import org.minihadoop.yarn.wire.FinishMasterRequestProto;
import org.minihadoop.yarn.wire.NodeReportProto;
import org.minihadoop.yarn.wire.RegisterMasterResponseProto;

/** Converts what a master and the ResourceManager say to each other to and from the wire. */
public final class MasterProtos {
    private MasterProtos() {}

    public static RegisterMasterResponseProto.Builder toProto(MasterRegistration registration) {
        return RegisterMasterResponseProto.newBuilder()
                .setMaximum(IdProtos.toProto(registration.maximum()))
                .setQueue(registration.queue())
                .addAllEarlierContainers(registration.earlierContainers().stream()
                        .map(ContainerProtos::toProto)
                        .toList())
                .addAllNodes(
                        registration.nodes().stream().map(NodeProtos::toProto).toList())
                .setIsMinihadoop(registration.isMiniHadoop());
    }

    public static AllocateResponseProto.Builder toProto(Allocation news) {
        AllocateResponseProto.Builder proto = AllocateResponseProto.newBuilder()
                .setHeadroom(IdProtos.toProto(news.headroom()))
                .setNodeCount(news.nodeCount());
        news.granted().forEach(container -> proto.addGranted(ContainerProtos.toProto(container)));
        news.ended().forEach(status -> proto.addEnded(ContainerProtos.toProto(status)));
        news.changedNodes().forEach(node -> proto.addChangedNodes(NodeProtos.toProto(node)));
        if (!news.preempted().isEmpty()) {
            Preemption.Strict.Builder strict = Preemption.Strict.newBuilder();
            news.preempted()
                    .forEach(id ->
                            strict.addVictims(Preemption.Victim.newBuilder().setId(IdProtos.toProto(id))));
            proto.setPreemption(Preemption.newBuilder().setStrict(strict));
        }
        return proto;
    }

    public static FinishMasterRequestProto toProto(Verdict verdict) {
        return FinishMasterRequestProto.newBuilder()
                .setStatus(ReportProtos.toProto(verdict.status()))
                .setDiagnostics(verdict.diagnostics())
                .setTrackingUrl(verdict.trackingUrl())
                .build();
    }

    public static MasterRegistration fromProto(RegisterMasterResponseProto proto) {
        return new MasterRegistration(
                IdProtos.fromProto(proto.getMaximum()),
                proto.getQueue(),
                containers(proto.getEarlierContainersList()),
                nodes(proto.getNodesList()),
                proto.getIsMinihadoop());
    }

    public static Allocation fromProto(AllocateResponseProto proto) {
        List<ContainerStatus> ended = new ArrayList<>();
        for (ContainerStatusProto status : proto.getEndedList()) {
            ended.add(ContainerProtos.fromProto(status));
        }
        return new Allocation(
                containers(proto.getGrantedList()),
                ended,
                nodes(proto.getChangedNodesList()),
                proto.hasPreemption() ? victims(proto.getPreemption()) : List.of(),
                IdProtos.fromProto(proto.getHeadroom()),
                proto.getNodeCount());
    }

    public static Verdict fromProto(FinishMasterRequestProto proto) {
        return new Verdict(ReportProtos.fromProto(proto.getStatus()), proto.getDiagnostics(), proto.getTrackingUrl());
    }

    // Loops, not streams: a master's JVM is cold here, and each lambda delays its first task.
    private static List<Container> containers(List<ContainerProto> protos) {
        List<Container> containers = new ArrayList<>();
        for (ContainerProto proto : protos) {
            containers.add(ContainerProtos.fromProto(proto));
        }
        return containers;
    }

    private static List<NodeReport> nodes(List<NodeReportProto> protos) {
        List<NodeReport> nodes = new ArrayList<>();
        for (NodeReportProto proto : protos) {
            nodes.add(NodeProtos.fromProto(proto));
        }
        return nodes;
    }

    private static List<ContainerId> victims(Preemption preemption) {
        return Stream.concat(
                        preemption.getStrict().getVictimsList().stream(),
                        preemption.getNegotiable().getVictimsList().stream())
                .map(victim -> IdProtos.fromProto(victim.getId()))
                .toList();
    }
}
