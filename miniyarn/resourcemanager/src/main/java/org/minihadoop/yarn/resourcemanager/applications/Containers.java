package org.minihadoop.yarn.resourcemanager.applications;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.protocol.Container;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;
import org.minihadoop.yarn.protocol.NodeId;
import org.minihadoop.yarn.protocol.Resource;

/** Keeps the books on containers: their applications, the scheduler and the nodes all learn of each change here. */
final class Containers {
    private final Parts parts;
    private final long epoch;
    /** When each was granted, oldest first. */
    private final Map<ContainerId, Long> unstartedSinceNanos = new LinkedHashMap<>();

    Containers(Parts parts, long epoch) {
        this.parts = parts;
        this.epoch = epoch;
    }

    /** Whether it is a container from before a restart, of which the application has yet to hear the end. */
    boolean isAwaited(Application application, ContainerId id) {
        return id.epoch() < epoch && application.wants(id) && !application.endedInherited.contains(id);
    }

    void onGranted(Application application, Grant grant) {
        hold(application, grant);
        unstartedSinceNanos.put(grant.id(), parts.clock().nanos());
    }

    void adopt(Application application, Grant grant) {
        parts.scheduler().adopt(grant);
        hold(application, grant);
    }

    void onStarted(ContainerId id) {
        unstartedSinceNanos.remove(id);
    }

    void noteFilesOn(NodeId node, Application application) {
        application.nodes.add(node);
        parts.nodes().noteApplication(node, application.id);
    }

    /** Frees a container's room, if it has any. It is for the caller to tell the master. */
    void drop(Application application, ContainerId id) {
        Application.Held held = application.containers.remove(id);
        if (held != null) {
            parts.scheduler().release(id);
            unstartedSinceNanos.remove(id);
            application.usage.add(
                    Resource.NONE.minus(held.grant().resources()), parts.clock().millis());
        }
        if (id.epoch() < epoch) {
            application.endedInherited.add(id);
        }
    }

    /** Has its node end it, and frees its room at once. */
    void stop(Application application, ContainerStatus status) {
        Application.Held held = application.containers.get(status.id());
        if (held != null) {
            parts.nodes()
                    .send(
                            held.grant().node(),
                            new NodeOrder.StopContainer(status.id(), status.exitStatus(), status.diagnostics()));
        }
        drop(application, status.id());
    }

    /** Those that have gone unstarted for longer than their tokens last. */
    List<ContainerId> expired() {
        long limitNanos =
                parts.clock().nanos() - parts.config().containerExpiry().toNanos();
        return unstartedSinceNanos.entrySet().stream()
                .takeWhile(entry -> entry.getValue() - limitNanos < 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A grant as its master receives it. */
    Container withToken(Application application, Grant grant) {
        long expiryMillis =
                parts.clock().millis() + parts.config().containerExpiry().toMillis();
        return new Container(
                grant,
                parts.nodes().httpAddress(grant.node()),
                parts.tokens().forContainer(application.user, grant, expiryMillis),
                Optional.of(parts.nodes().machine(grant.node())));
    }

    private void hold(Application application, Grant grant) {
        long nowMillis = parts.clock().millis();
        application.containers.put(grant.id(), new Application.Held(grant, nowMillis));
        application.usage.add(grant.resources(), nowMillis);
        noteFilesOn(grant.node(), application);
    }
}
