package org.minihadoop.dfs.namenode.leases;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import org.minihadoop.common.settings.Settings;

/**
 * How long a writer may stay silent.
 *
 * @param soft after this, another writer may take its file
 * @param hard after this, the NameNode closes the file
 */
public record LeaseLimits(Duration soft, Duration hard) {
    public static LeaseLimits from(Settings settings) {
        return new LeaseLimits(
                settings.positiveDuration("minihadoop.namenode.lease.soft-limit", SECONDS, Duration.ofMinutes(1)),
                settings.positiveDuration("dfs.namenode.lease-hard-limit-sec", SECONDS, Duration.ofMinutes(20)));
    }
}
