package org.minihadoop.dfs.datanode.transfer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import org.minihadoop.common.rpc.ListenAddress;
import org.minihadoop.common.settings.Settings;

/**
 * The transfer port's address and limits.
 *
 * @param replyTimeout how long the next node of a pipeline may take to answer
 * @param stallTimeout how long a client may neither send nor take a byte in mid-transfer
 * @param copyBytesPerSecond shared by all the copies that the NameNode orders from this node; zero for no limit
 */
public record TransferConfig(
        ListenAddress address,
        Duration replyTimeout,
        Duration stallTimeout,
        int maxTransfers,
        long copyBytesPerSecond) {
    static final String MAX_TRANSFERS_KEY = "dfs.datanode.max.transfer.threads";

    public static TransferConfig from(Settings settings) {
        return new TransferConfig(
                ListenAddress.from(settings, "dfs.datanode.address", "127.0.0.1:9866"),
                settings.positiveDuration("dfs.client.socket-timeout", MILLISECONDS, Duration.ofMinutes(1)),
                settings.positiveDuration("dfs.datanode.socket.write.timeout", MILLISECONDS, Duration.ofMinutes(8)),
                settings.positiveInteger(MAX_TRANSFERS_KEY, 4096),
                settings.size("dfs.datanode.data.transfer.bandwidthPerSec", 100L * 1024 * 1024));
    }
}
