package org.minihadoop.dfs.client.connection;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.fs.Umask;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/**
 * The client's settings.
 *
 * @param socketTimeout how long a DataNode may be silent before the client turns to another
 * @param patience how long calls wait for a NameNode that is restarting
 */
public record ClientConfig(
        int replication,
        long blockSize,
        ChunkChecksum checksum,
        Mode umask,
        Duration socketTimeout,
        Duration patience,
        Duration renewInterval,
        Replacement replacement) {
    private static final String REPLACEMENT = "dfs.client.block.write.replace-datanode-on-failure.";
    private static final int MAX_CHUNK_BYTES = 256 << 10;

    public enum Policy {
        NEVER,
        DEFAULT,
        ALWAYS
    }

    /** When a pipeline that is short of nodes asks for another, and whether it goes on if it gets none. */
    public record Replacement(Policy policy, boolean bestEffort) {
        /** {@code isRelied} says that the block holds bytes which readers may have seen already. */
        public boolean isWanted(int replication, int nodes, boolean isRelied) {
            return nodes < replication
                    && switch (policy) {
                        case NEVER -> false;
                        case DEFAULT -> replication >= 3 && (isRelied || nodes <= replication / 2);
                        case ALWAYS -> true;
                    };
        }
    }

    public static ClientConfig from(Settings settings) {
        return new ClientConfig(
                settings.integer("dfs.replication", 3, 1, Short.MAX_VALUE),
                settings.size("dfs.blocksize", 128 << 20),
                new ChunkChecksum(
                        settings.choice("dfs.checksum.type", ChecksumType.CRC32C),
                        settings.integer("dfs.bytes-per-checksum", 512, 1, MAX_CHUNK_BYTES)),
                Umask.from(settings),
                settings.positiveDuration("dfs.client.socket-timeout", TimeUnit.MILLISECONDS, Duration.ofMinutes(1)),
                settings.duration("minihadoop.client.namenode.patience", TimeUnit.SECONDS, Duration.ofMinutes(1)),
                settings.positiveDuration(
                        "minihadoop.client.lease.renew-interval", TimeUnit.SECONDS, Duration.ofSeconds(10)),
                new Replacement(
                        settings.choice(REPLACEMENT + "policy", Policy.DEFAULT),
                        settings.bool(REPLACEMENT + "best-effort", true)));
    }
}
