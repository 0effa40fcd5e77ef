package org.minihadoop.yarn.heartbeat;

import java.util.List;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.LaunchContext;

/** What the ResourceManager tells a node to do. Each may safely be given twice. */
public sealed interface NodeOrder {
    /** Starts an application's master. If that fails, the container is reported as ended, with the reason. */
    record StartMaster(Grant grant, String user, LaunchContext launch) implements NodeOrder {}

    /**
     * Ends a container with this status. One that the node has not seen is reported as ended at once, and can no longer
     * be started.
     */
    record StopContainer(ContainerId id, int exitStatus, String diagnostics) implements NodeOrder {}

    /**
     * Their masters have heard of these containers' ends. Until then, or until the application finishes, every
     * registration repeats an end, so that a crash of the ResourceManager cannot swallow it.
     */
    record ForgetEnded(List<ContainerId> ids) implements NodeOrder {}

    /** Ends whatever still runs of an application, collects its logs and removes its files. */
    record FinishApplication(ApplicationId id) implements NodeOrder {}

    /** Stops the NodeManager, as when it has been drained. */
    record ShutDown(String reason) implements NodeOrder {}
}
