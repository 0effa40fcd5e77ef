package org.minihadoop.yarn.resourcemanager.scheduler;

import org.jspecify.annotations.Nullable;
import org.minihadoop.yarn.protocol.Resource;

/**
 * Room that is being saved up for one container: in its queue, and on a node unless the queue is all that is short.
 *
 * @param size the ask's size when it was made
 */
record Reservation(
        Tenant tenant, Ask ask, Resource size, @Nullable Node node, long lapsesAtNanos) {}
