package org.minihadoop.yarn.resourcemanager.applications;

import java.time.Duration;
import java.util.List;
import org.minihadoop.yarn.protocol.Allocation;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ResourceRequest;

/**
 * What a master says in one allocate call.
 *
 * @param responseId that of the last reply which it received; 0 at first
 * @param trackingUrl empty if it has not changed
 * @param patience how long the reply may be held back while there is no news
 */
public record AllocateCall(int responseId, Wishes wishes, float progress, String trackingUrl, Duration patience) {
    /** The changes to what it wants. */
    public record Wishes(
            List<ResourceRequest> asks,
            List<ContainerId> releases,
            List<String> blacklistAdditions,
            List<String> blacklistRemovals) {}

    /** The answer, with the application's priority as it is now. */
    public record Reply(int responseId, Allocation news, int priority) {}
}
