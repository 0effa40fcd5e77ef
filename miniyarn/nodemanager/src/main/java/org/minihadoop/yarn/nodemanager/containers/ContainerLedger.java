package org.minihadoop.yarn.nodemanager.containers;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.yarn.protocol.ApplicationId;
import org.minihadoop.yarn.protocol.ContainerId;
import org.minihadoop.yarn.protocol.ContainerStatus;
import org.minihadoop.yarn.protocol.Grant;

/** What is known of a node's containers and applications, and which of it the ResourceManager has yet to hear. */
final class ContainerLedger {
    /** Ends are remembered so that a late call is answered truly, and no token starts its container twice. */
    private static final int ENDS_REMEMBERED = 10_000;

    private final Map<ApplicationId, String> users;
    private final Set<ApplicationId> finished = new LinkedHashSet<>();
    private final Map<ContainerId, Grant> live = new LinkedHashMap<>();
    private final Map<ContainerId, ContainerStatus> ended = new LinkedHashMap<>();
    private final Set<Grant> unreportedStarts = new LinkedHashSet<>();
    private final Set<ContainerStatus> unreportedEnds = new LinkedHashSet<>();
    private final Map<ContainerId, ContainerStatus> endsUnheardByMasters = new LinkedHashMap<>();

    /** {@code users} holds the applications whose folders an earlier run left. */
    ContainerLedger(Map<ApplicationId, String> users) {
        this.users = new HashMap<>(users);
    }

    void requireStartable(ContainerId id) throws ClusterException {
        if (finished.contains(id.application())) {
            throw new ClusterException(
                    ErrorCode.APPLICATION_REFUSED, "Cannot start " + id + ": its application has ended.");
        }
        if (status(id).isPresent()) {
            throw new ClusterException(
                    ErrorCode.APPLICATION_REFUSED,
                    "Cannot start " + id + ": it has been started or stopped before. Ask for a new container.");
        }
    }

    void start(Grant grant, String user) {
        users.put(grant.id().application(), user);
        live.put(grant.id(), grant);
        unreportedStarts.add(grant);
    }

    /** A container that had ended before keeps its first status, which is reported again. */
    void end(ContainerStatus status) {
        live.remove(status.id());
        ContainerStatus first = ended.computeIfAbsent(status.id(), id -> status);
        unreportedEnds.add(first);
        if (!finished.contains(status.id().application())) {
            endsUnheardByMasters.put(status.id(), first);
        }
        forgetEldest(ended.keySet());
        forgetEldest(endsUnheardByMasters.keySet());
    }

    void forgetEnded(List<ContainerId> ids) {
        ids.forEach(endsUnheardByMasters::remove);
    }

    /** Returns the application's user if it has files here, the first time only. */
    Optional<String> finish(ApplicationId application) {
        finished.add(application);
        forgetEldest(finished);
        endsUnheardByMasters.keySet().removeIf(id -> id.application().equals(application));
        return Optional.ofNullable(users.remove(application));
    }

    Optional<ContainerStatus> status(ContainerId id) {
        return live.containsKey(id) ? Optional.of(ContainerStatus.running(id)) : Optional.ofNullable(ended.get(id));
    }

    List<ApplicationId> applications() {
        return List.copyOf(users.keySet());
    }

    News news() {
        return new News(List.copyOf(unreportedStarts), List.copyOf(unreportedEnds));
    }

    /** For a ResourceManager that may know nothing of this node. */
    News everything() {
        unreportedStarts.retainAll(new HashSet<>(live.values()));
        Set<ContainerStatus> ends = new LinkedHashSet<>(endsUnheardByMasters.values());
        ends.addAll(unreportedEnds);
        return new News(List.copyOf(live.values()), List.copyOf(ends));
    }

    void acknowledge(News news) {
        news.started().forEach(unreportedStarts::remove);
        news.ended().forEach(unreportedEnds::remove);
    }

    private static void forgetEldest(Set<?> remembered) {
        if (remembered.size() > ENDS_REMEMBERED) {
            remembered.remove(remembered.iterator().next());
        }
    }
}
