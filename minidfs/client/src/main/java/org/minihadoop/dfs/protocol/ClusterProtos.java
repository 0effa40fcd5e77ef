package org.minihadoop.dfs.protocol;

import java.time.Duration;
import org.minihadoop.dfs.wire.FsStatsReplyProto;
import org.minihadoop.dfs.wire.ServerDefaultsReplyProto;

/** What is known of the whole file system, to and from protobuf. */
public final class ClusterProtos {
    // Clients other than Hadoop's own take these from the server, so they are Hadoop's usual values.
    private static final int BYTES_PER_CHECKSUM = 512;
    private static final int PACKET_BYTES = 64 * 1024;
    private static final int BUFFER_BYTES = 4096;
    private static final int CRC32C = 2;

    private ClusterProtos() {}

    public static ServerDefaultsReplyProto toProto(ServerDefaults defaults) {
        return ServerDefaultsReplyProto.newBuilder()
                .setDefaults(ServerDefaultsReplyProto.Defaults.newBuilder()
                        .setBlockSize(defaults.blockSize())
                        .setReplication(defaults.replication())
                        .setTrashIntervalMinutes(defaults.trashInterval().toMinutes())
                        .setBytesPerChecksum(BYTES_PER_CHECKSUM)
                        .setPacketSize(PACKET_BYTES)
                        .setBufferSize(BUFFER_BYTES)
                        .setChecksumType(CRC32C))
                .build();
    }

    public static ServerDefaults fromProto(ServerDefaultsReplyProto reply) {
        ServerDefaultsReplyProto.Defaults proto = reply.getDefaults();
        return new ServerDefaults(
                proto.getBlockSize(), proto.getReplication(), Duration.ofMinutes(proto.getTrashIntervalMinutes()));
    }

    public static FsStatsReplyProto toProto(FsStats stats) {
        return FsStatsReplyProto.newBuilder()
                .setCapacity(stats.space().capacity())
                .setUsed(stats.space().used())
                .setRemaining(stats.space().remaining())
                .setUnderReplicated(stats.underReplicated())
                .setCorrupt(stats.corrupt())
                .setMissing(stats.missing())
                .setMissingSoleReplica(stats.missingSoleReplica())
                .setPendingDeletion(stats.pendingDeletion())
                .build();
    }

    public static FsStats fromProto(FsStatsReplyProto proto) {
        return new FsStats(
                new Space(proto.getCapacity(), proto.getUsed(), proto.getRemaining()),
                proto.getUnderReplicated(),
                proto.getCorrupt(),
                proto.getMissing(),
                proto.getMissingSoleReplica(),
                proto.getPendingDeletion());
    }
}
