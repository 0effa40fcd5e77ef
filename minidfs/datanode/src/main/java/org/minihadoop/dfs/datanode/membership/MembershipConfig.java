package org.minihadoop.dfs.datanode.membership;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.net.InetSocketAddress;
import java.time.Duration;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.dfs.heartbeat.NameNodeAddress;

/** Where the NameNode is, and how often it hears from this node. */
public record MembershipConfig(InetSocketAddress nameNode, Duration heartbeatInterval, Duration inventoryInterval) {
    public static MembershipConfig from(Settings settings) {
        return new MembershipConfig(
                NameNodeAddress.from(settings).address(),
                settings.positiveDuration("dfs.heartbeat.interval", SECONDS, Duration.ofSeconds(3)),
                settings.positiveDuration("dfs.blockreport.intervalMsec", MILLISECONDS, Duration.ofHours(6)));
    }
}
