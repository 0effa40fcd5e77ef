package org.minihadoop.yarn.protocol;

import org.minihadoop.yarn.wire.ApplicationIdProto;
import org.minihadoop.yarn.wire.AttemptIdProto;
import org.minihadoop.yarn.wire.ContainerIdProto;
import org.minihadoop.yarn.wire.NodeIdProto;
import org.minihadoop.yarn.wire.PriorityProto;
import org.minihadoop.yarn.wire.ResourcesProto;

/** Converts ids and amounts to and from the wire. */
public final class IdProtos {
    private IdProtos() {}

    public static ApplicationIdProto toProto(ApplicationId id) {
        return ApplicationIdProto.newBuilder()
                .setClusterTimestamp(id.clusterTimestamp())
                .setNumber(id.number())
                .build();
    }

    public static AttemptIdProto toProto(AttemptId id) {
        return AttemptIdProto.newBuilder()
                .setApplication(toProto(id.application()))
                .setNumber(id.number())
                .build();
    }

    public static ContainerIdProto toProto(ContainerId id) {
        return ContainerIdProto.newBuilder()
                .setAttempt(toProto(id.attempt()))
                .setNumber(id.number())
                .build();
    }

    public static NodeIdProto toProto(NodeId id) {
        return NodeIdProto.newBuilder().setHost(id.host()).setPort(id.port()).build();
    }

    public static ResourcesProto toProto(Resource resources) {
        return ResourcesProto.newBuilder()
                .setMemoryMegabytes(resources.memoryMegabytes())
                .setCores(resources.cores())
                .build();
    }

    public static ApplicationId fromProto(ApplicationIdProto id) {
        return new ApplicationId(id.getClusterTimestamp(), id.getNumber());
    }

    public static AttemptId fromProto(AttemptIdProto id) {
        return new AttemptId(fromProto(id.getApplication()), id.getNumber());
    }

    public static ContainerId fromProto(ContainerIdProto id) {
        return new ContainerId(fromProto(id.getAttempt()), id.getNumber());
    }

    public static NodeId fromProto(NodeIdProto id) {
        return new NodeId(id.getHost(), id.getPort());
    }

    public static Resource fromProto(ResourcesProto resources) {
        return new Resource(resources.getMemoryMegabytes(), resources.getCores());
    }

    public static PriorityProto priority(int value) {
        return PriorityProto.newBuilder().setValue(value).build();
    }
}
