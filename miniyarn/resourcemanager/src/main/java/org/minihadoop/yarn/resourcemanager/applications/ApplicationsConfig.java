package org.minihadoop.yarn.resourcemanager.applications;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.yarn.protocol.Submission;

/**
 * The limits on applications.
 *
 * @param defaultAttempts for a submission that names no number; one that does may have up to {@code mostAttempts}
 * @param masterExpiry the silence after which a master has failed, and how long one may linger after it has finished
 * @param containerExpiry how long a granted container may go unstarted
 * @param endedKept how many ended applications are remembered
 */
public record ApplicationsConfig(
        int defaultAttempts,
        int mostAttempts,
        int highestPriority,
        Duration masterExpiry,
        Duration containerExpiry,
        int endedKept) {
    private static final String VIEW_LISTS_KEY = "yarn.acl.enable";

    public static ApplicationsConfig from(Settings settings) {
        if (settings.bool(VIEW_LISTS_KEY, false)) {
            throw settings.invalid(
                    VIEW_LISTS_KEY,
                    "false, since applications cannot be hidden from other users. The lists of who may submit and kill hold without it");
        }
        return new ApplicationsConfig(
                settings.positiveInteger("yarn.resourcemanager.am.max-attempts", 2),
                settings.positiveInteger("yarn.resourcemanager.am.global.max-attempts", 100),
                settings.integer("yarn.cluster.max-application-priority", Integer.MAX_VALUE, 0, Integer.MAX_VALUE),
                settings.positiveDuration(
                        "yarn.am.liveness-monitor.expiry-interval-ms", TimeUnit.MILLISECONDS, Duration.ofMinutes(10)),
                settings.positiveDuration(
                        "yarn.resourcemanager.rm.container-allocation.expiry-interval-ms",
                        TimeUnit.MILLISECONDS,
                        Duration.ofMinutes(10)),
                settings.positiveInteger("yarn.resourcemanager.max-completed-applications", 1000));
    }

    int attemptsFor(Submission submission) {
        int wanted = submission.retries().maxAttempts();
        return Math.min(wanted > 0 ? wanted : defaultAttempts, mostAttempts);
    }
}
