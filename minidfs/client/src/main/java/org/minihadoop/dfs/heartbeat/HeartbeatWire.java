package org.minihadoop.dfs.heartbeat;

import java.util.Optional;
import org.minihadoop.dfs.heartbeat.wire.DataNodeCommandProto;
import org.minihadoop.dfs.heartbeat.wire.NodeUsageProto;
import org.minihadoop.dfs.heartbeat.wire.RegistrationProto;
import org.minihadoop.dfs.heartbeat.wire.ReplicaEventProto;
import org.minihadoop.dfs.heartbeat.wire.ReplicaReportProto;
import org.minihadoop.dfs.protocol.DataNodeProtos;

/** This package's records to protobuf, and back. */
final class HeartbeatWire {
    private HeartbeatWire() {}

    static RegistrationProto encode(Registration registration) {
        RegistrationProto.Builder proto = RegistrationProto.newBuilder()
                .setNode(DataNodeProtos.toProto(registration.node()))
                .setUsage(encode(registration.usage()));
        registration.clusterId().ifPresent(proto::setClusterId);
        return proto.build();
    }

    static NodeUsageProto encode(NodeUsage usage) {
        return NodeUsageProto.newBuilder()
                .setCapacityBytes(usage.capacityBytes())
                .setUsedBytes(usage.usedBytes())
                .setRemainingBytes(usage.remainingBytes())
                .setActiveTransfers(usage.activeTransfers())
                .setFailedVolumes(usage.failedVolumes())
                .build();
    }

    static ReplicaReportProto encode(ReplicaReport replica) {
        return ReplicaReportProto.newBuilder()
                .setBlockId(replica.blockId())
                .setStamp(replica.stamp())
                .setLength(replica.length())
                .setState(ReplicaReportProto.State.forNumber(replica.state().ordinal()))
                .build();
    }

    static ReplicaEventProto encode(ReplicaEvent event) {
        ReplicaEventProto.Builder proto = ReplicaEventProto.newBuilder().setBlockId(event.blockId());
        if (event instanceof ReplicaEvent.Stored stored) {
            proto.setKind(ReplicaEventProto.Kind.STORED).setReplica(encode(stored.replica()));
        } else if (event instanceof ReplicaEvent.Removed) {
            proto.setKind(ReplicaEventProto.Kind.REMOVED);
        } else if (event instanceof ReplicaEvent.Corrupt corrupt) {
            proto.setKind(ReplicaEventProto.Kind.CORRUPT).setStamp(corrupt.stamp());
        } else if (event instanceof ReplicaEvent.CopyFailed) {
            proto.setKind(ReplicaEventProto.Kind.COPY_FAILED);
        } else if (event instanceof ReplicaEvent.Frozen frozen) {
            proto.setKind(ReplicaEventProto.Kind.FROZEN).setStamp(frozen.recoveryStamp());
            frozen.replica().ifPresent(replica -> proto.setReplica(encode(replica)));
        }
        return proto.build();
    }

    static DataNodeCommandProto encode(DataNodeCommand command) {
        DataNodeCommandProto.Builder proto = DataNodeCommandProto.newBuilder().setBlockId(command.blockId());
        if (command instanceof DataNodeCommand.Delete delete) {
            proto.setKind(DataNodeCommandProto.Kind.DELETE).setStamp(delete.newestStamp());
        } else if (command instanceof DataNodeCommand.Quarantine) {
            proto.setKind(DataNodeCommandProto.Kind.QUARANTINE);
        } else if (command instanceof DataNodeCommand.Copy copy) {
            proto.setKind(DataNodeCommandProto.Kind.COPY).setStamp(copy.stamp());
            copy.targets().forEach(target -> proto.addTargets(DataNodeProtos.toProto(target)));
        } else if (command instanceof DataNodeCommand.Freeze freeze) {
            proto.setKind(DataNodeCommandProto.Kind.FREEZE).setStamp(freeze.recoveryStamp());
        } else if (command instanceof DataNodeCommand.Finalize cut) {
            proto.setKind(DataNodeCommandProto.Kind.FINALIZE)
                    .setStamp(cut.recoveryStamp())
                    .setLength(cut.length());
        }
        return proto.build();
    }

    static Registration decode(RegistrationProto proto) {
        return new Registration(
                DataNodeProtos.fromProto(proto.getNode()),
                decode(proto.getUsage()),
                proto.hasClusterId() ? Optional.of(proto.getClusterId()) : Optional.empty());
    }

    static NodeUsage decode(NodeUsageProto proto) {
        return new NodeUsage(
                proto.getCapacityBytes(),
                proto.getUsedBytes(),
                proto.getRemainingBytes(),
                proto.getActiveTransfers(),
                proto.getFailedVolumes());
    }

    static ReplicaReport decode(ReplicaReportProto proto) {
        ReplicaReport.State state =
                ReplicaReport.State.values()[proto.getState().getNumber()];
        return new ReplicaReport(proto.getBlockId(), proto.getStamp(), proto.getLength(), state);
    }

    static ReplicaEvent decode(ReplicaEventProto proto) {
        long blockId = proto.getBlockId();
        return switch (proto.getKind()) {
            case STORED -> new ReplicaEvent.Stored(decode(proto.getReplica()));
            case REMOVED -> new ReplicaEvent.Removed(blockId);
            case CORRUPT -> new ReplicaEvent.Corrupt(blockId, proto.getStamp());
            case COPY_FAILED -> new ReplicaEvent.CopyFailed(blockId);
            case FROZEN ->
                new ReplicaEvent.Frozen(
                        blockId,
                        proto.getStamp(),
                        proto.hasReplica() ? Optional.of(decode(proto.getReplica())) : Optional.empty());
        };
    }

    static DataNodeCommand decode(DataNodeCommandProto proto) {
        long blockId = proto.getBlockId();
        return switch (proto.getKind()) {
            case DELETE -> new DataNodeCommand.Delete(blockId, proto.getStamp());
            case QUARANTINE -> new DataNodeCommand.Quarantine(blockId);
            case COPY ->
                new DataNodeCommand.Copy(
                        blockId,
                        proto.getStamp(),
                        proto.getTargetsList().stream()
                                .map(DataNodeProtos::fromProto)
                                .toList());
            case FREEZE -> new DataNodeCommand.Freeze(blockId, proto.getStamp());
            case FINALIZE -> new DataNodeCommand.Finalize(blockId, proto.getStamp(), proto.getLength());
        };
    }
}
